"""Reads widgets through AT-SPI. It speaks D-Bus itself, so no answer comes from a cache."""

import enum
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .waiting import PATIENCE_SECONDS

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
DESCRIPTION = GLib.Variant("(ss)", (ACCESSIBLE, "Description"))
WINDOW_COORDINATES = 1


class State(enum.IntEnum):
    ACTIVE = 1
    CHECKED = 4
    FOCUSABLE = 11
    FOCUSED = 12
    PRESSED = 20
    SENSITIVE = 24
    VISIBLE = 30


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Gone(Exception):
    """The widget was destroyed while it was being read."""


def connect(address: str) -> Gio.DBusConnection:
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


class Call(NamedTuple):
    owner: str
    path: str
    interface: str
    method: str
    arguments: GLib.Variant | None = None


def call_all(connection: Gio.DBusConnection, calls: list[Call]) -> list[GLib.Variant]:
    """Sends them all before waiting, which is several times quicker than one by one."""
    results: dict[int, Gio.AsyncResult] = {}
    for index, each in enumerate(calls):
        connection.call(*each, None, Gio.DBusCallFlags.NONE, PATIENCE_SECONDS * 1000, None,
                        lambda _, result, index: results.update({index: result}), index)
    while len(results) < len(calls):
        GLib.MainContext.default().iteration(True)

    try:
        return [connection.call_finish(results[index]).get_child_value(0)
                for index in range(len(calls))]
    except GLib.Error as error:
        raise Gone(error.message) from error


def call(connection: Gio.DBusConnection, *parts: Any) -> Any:
    return call_all(connection, [Call(*parts)])[0].unpack()


@dataclass
class Widget:
    """The name is as a walk found it; all else is read when it is asked for."""

    connection: Gio.DBusConnection
    owner: str
    path: str
    name: str = field(default="", compare=False)

    def _call(self, interface: str, method: str, arguments: GLib.Variant | None = None) -> Any:
        return call(self.connection, self.owner, self.path, interface, method, arguments)

    @property
    def description(self) -> str:
        return self._call(PROPERTIES, "Get", DESCRIPTION)

    @property
    def text_length(self) -> int:
        return self._call(PROPERTIES, "Get",
                          GLib.Variant("(ss)", ("org.a11y.atspi.Text", "CharacterCount")))

    @property
    def value(self) -> float:
        return self._call(PROPERTIES, "Get",
                          GLib.Variant("(ss)", ("org.a11y.atspi.Value", "CurrentValue")))

    @property
    def role(self) -> str:
        return self._call(ACCESSIBLE, "GetRoleName")

    @property
    def box(self) -> Box:
        return Box(*self._call("org.a11y.atspi.Component", "GetExtents",
                               GLib.Variant("(u)", (WINDOW_COORDINATES,))))

    @property
    def children(self) -> list["Widget"]:
        return [Widget(self.connection, *child) for child in self._call(ACCESSIBLE, "GetChildren")]

    def has(self, state: State) -> bool:
        return bool(self._call(ACCESSIBLE, "GetState")[0] >> state & 1)

    def walk(self) -> list["Widget"]:
        """This widget and all that are shown within it but tooltips, the outermost first."""
        widgets: list[Widget] = []
        paths = [self.path]
        while paths:
            replies = call_all(self.connection, [
                Call(self.owner, path, *question) for path in paths
                for question in [(PROPERTIES, "Get", NAME), (ACCESSIBLE, "GetChildren")]])
            level, paths = paths, []
            for path, reply, children in zip(level, replies[::2], replies[1::2]):
                name = reply.get_variant().get_string()
                if name != "GtkTooltipWindow":
                    widgets.append(Widget(self.connection, self.owner, path, name))
                    paths += [children.get_child_value(index).get_child_value(1).get_string()
                              for index in range(children.n_children())]
        return widgets

    def _ask_all(self, *question: Any) -> list[tuple["Widget", Any]]:
        widgets = self.walk()
        replies = call_all(self.connection,
                           [Call(self.owner, widget.path, *question) for widget in widgets])
        return [(widget, reply.unpack()) for widget, reply in zip(widgets, replies)]

    def find_all(self, state: State) -> list["Widget"]:
        return [widget for widget, states in self._ask_all(ACCESSIBLE, "GetState")
                if states[0] >> state & 1]

    def read_all_texts(self) -> set[str]:
        """Every name and description."""
        return {text for widget, description in self._ask_all(PROPERTIES, "Get", DESCRIPTION)
                for text in (widget.name, description)}


class Bus:
    def __init__(self, session_address: str) -> None:
        self.connection = connect(call(connect(session_address), "org.a11y.Bus", "/org/a11y/bus",
                                       "org.a11y.Bus", "GetAddress"))
        self.registry = Widget(self.connection, "org.a11y.atspi.Registry", ROOT)

    def _get_pid(self, application: Widget) -> int:
        return call(self.connection, "org.freedesktop.DBus", "/", "org.freedesktop.DBus",
                    "GetConnectionUnixProcessID", GLib.Variant("(s)", (application.owner,)))

    def find_application(self, pid: int) -> Widget | None:
        return next((each for each in self.registry.children if self._get_pid(each) == pid), None)
