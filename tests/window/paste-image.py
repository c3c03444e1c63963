"""Another program, which pastes the clipboard's picture into the PNG file that it is given."""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

Gtk.init()
results = []
clipboard = Gdk.Display.get_default().get_clipboard()
while not clipboard.get_formats().contain_mime_type("image/png"):
    GLib.MainContext.default().iteration(True)
clipboard.read_texture_async(None, lambda _, result: results.append(result))
while not results:
    GLib.MainContext.default().iteration(True)
clipboard.read_texture_finish(results[0]).save_to_png(sys.argv[1])
