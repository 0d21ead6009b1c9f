"""Stands in for a file manager: a window that offers one file to whoever drags from it.

Usage: file_source.py PATH

It prints "entered", "pressed" and "dragging" as the pointer gets that far.
"""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{Gio.File.new_for_path(sys.argv[1]).get_uri()}\r\n".encode())
label = Gtk.Label()
for controller, signal, word in [
        (Gtk.EventControllerMotion(), "enter", "entered"),
        (Gtk.GestureClick(), "pressed", "pressed"),
        (Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)),
         "drag-begin", "dragging")]:
    controller.connect(signal, lambda *arguments: print(arguments[-1], flush=True), word)
    label.add_controller(controller)
Gtk.Window(title="Files", child=label, decorated=False, default_width=80,
           default_height=80).present()
GLib.MainLoop().run()
