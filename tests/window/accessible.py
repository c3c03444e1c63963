"""What a screen reader sees, asked for over the accessibility bus each time.

The usual client, libatspi, keeps a cache of its own and now and then crashes when widgets go away.
"""

import functools
from dataclasses import dataclass

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

FOCUSABLE, FOCUSED = Atspi.StateType.FOCUSABLE, Atspi.StateType.FOCUSED
REGISTRY = "org.a11y.atspi.Registry"
PROPERTIES = "org.freedesktop.DBus.Properties"


@functools.cache
def pack(signature, arguments):
    """Packing costs more than the call itself, and the same few questions come again and again."""
    return GLib.Variant(f"({signature})", arguments) if signature else None


def call(connection, owner, path, method, signature="", *arguments):
    """Returns a function that gives each value of the answer by its position."""
    interface, _, member = method.rpartition(".")
    return connection.call_sync(owner, path, interface, member, pack(signature, arguments),
                                None, Gio.DBusCallFlags.NONE, -1, None).get_child_value


@functools.cache
def bus():
    address = call(Gio.bus_get_sync(Gio.BusType.SESSION), "org.a11y.Bus", "/org/a11y/bus",
                   "org.a11y.Bus.GetAddress")(0).get_string()
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)


def unless_gone(otherwise):
    """A widget may go away at any moment, and then has no name, role or children."""
    def decorate(read):
        @property
        def guarded(node):
            try:
                return read(node)
            except GLib.Error:
                return otherwise
        return guarded
    return decorate


@dataclass(frozen=True)
class Node:
    owner: str
    path: str

    @staticmethod
    def of(reference):
        return Node(*(reference.get_child_value(index).get_string() for index in (0, 1)))

    def ask(self, method, *arguments):
        return call(bus(), self.owner, self.path, f"org.a11y.atspi.{method}", *arguments)

    def get(self, name, interface="Accessible"):
        return call(bus(), self.owner, self.path, f"{PROPERTIES}.Get", "ss",
                    f"org.a11y.atspi.{interface}", name)(0).get_variant()

    @unless_gone("")
    def name(self):
        return self.get("Name").get_string()

    @unless_gone("")
    def description(self):
        return self.get("Description").get_string()

    @unless_gone("")
    @functools.cache
    def role(self):
        return Atspi.role_get_name(self.ask("Accessible.GetRole")(0).get_uint32())

    @unless_gone(())
    def children(self):
        listed = self.ask("Accessible.GetChildren")(0)
        return [Node.of(listed.get_child_value(index)) for index in range(listed.n_children())]

    @unless_gone((0, 0, 0, 0))
    def box(self):
        return self.ask("Component.GetExtents", "u", Atspi.CoordType.WINDOW)(0).unpack()

    @property
    def parent(self):
        return Node.of(self.get("Parent"))

    @property
    def text(self):
        length = self.get("CharacterCount", "Text").get_int32()
        return self.ask("Text.GetText", "ii", 0, length)(0).get_string()

    def has_state(self, state):
        return bool(self.ask("Accessible.GetState")(0)[state // 32] >> state % 32 & 1)

    def activate(self):
        self.ask("Action.DoAction", "i", 0)

    def set_text(self, text):
        self.ask("EditableText.SetTextContents", "s", text)

    def set_value(self, value):
        call(bus(), self.owner, self.path, f"{PROPERTIES}.Set", "ssv", "org.a11y.atspi.Value",
             "CurrentValue", GLib.Variant("d", value))


def application_of(process_id):
    return next((program for program in Node(REGISTRY, "/org/a11y/atspi/accessible/root").children
                 if call(bus(), "org.freedesktop.DBus", "/org/freedesktop/DBus",
                         "org.freedesktop.DBus.GetConnectionUnixProcessID", "s",
                         program.owner)(0).get_uint32() == process_id), None)


class Focus:
    """Follows the focus by its events, as a screen reader does."""

    def __init__(self):
        self.latest = None
        call(bus(), REGISTRY, "/org/a11y/atspi/registry", f"{REGISTRY}.RegisterEvent", "sass",
             "object:state-changed:focused", (), "")
        self.subscription = bus().signal_subscribe(
            None, "org.a11y.atspi.Event.Object", "StateChanged", None, "focused",
            Gio.DBusSignalFlags.NONE, self.on_change)

    def on_change(self, _connection, owner, path, _interface, _signal, details):
        if details[1]:
            self.latest = Node(owner, path)

    def node(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self.latest

    def close(self):
        bus().signal_unsubscribe(self.subscription)
