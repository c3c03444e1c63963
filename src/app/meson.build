app_sources = files('main.c')
