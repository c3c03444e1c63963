subdir('window')
