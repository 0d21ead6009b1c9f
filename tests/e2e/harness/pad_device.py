"""An Xbox 360 pad as the kernel and udev show one, in a umockdev test bed.

It prints the test bed's folder, and then obeys and answers lines: "plug", "pull", or the type, code
and value of an event. It is a program of its own, as it needs umockdev's preloaded library.
"""

import os
import struct
import sys

import gi

gi.require_version("UMockdev", "1.0")
from gi.repository import GLib, UMockdev  # noqa: E402

NODE = "/dev/input/event{}"
SYSFS_PATH = "/sys/devices/virtual/input/event{}"
DESCRIPTION = """P: /devices/virtual/input/event{0}
N: input/event{0}
E: DEVNAME=/dev/input/event{0}
E: SUBSYSTEM=input
E: ID_INPUT_JOYSTICK=1
A: dev=13:{0}
"""
BUTTONS = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e]
STICK, TRIGGER, HAT = (-32768, 32767), (0, 255), (-1, 1)
AXES = {0: STICK, 1: STICK, 2: TRIGGER, 3: STICK, 4: STICK, 5: TRIGGER, 0x10: HAT, 0x11: HAT}


def bits(numbers):
    return sum(1 << number for number in numbers).to_bytes(96, "little")


# By the numbers of the EVIOCG requests in linux/input.h. The others get zeros.
ANSWERS = {
    0x01: struct.pack("i", 0x10001),
    0x02: struct.pack("4H", 3, 0x45e, 0x28e, 0x114),
    0x06: b"Microsoft X-Box 360 pad",
    0x20: bits([0, 1, 3]),
    0x21: bits(BUTTONS),
    0x23: bits(AXES),
} | {0x40 + axis: struct.pack("3i", 0, *limits) for axis, limits in AXES.items()}


def answer_ioctl(handler, client):
    number, size = client.get_request() & 0xff, client.get_request() >> 16 & 0x3fff
    data = client.get_arg().resolve(0, size)
    data.update(0, ANSWERS.get(number, b"").ljust(size, b"\0")[:size])
    client.complete(0, 0)
    return True


def obey(*_):
    global n_plugged
    match sys.stdin.readline().split():
        case []:
            loop.quit()
            return False
        case ["plug"]:
            n_plugged += 1
            testbed.attach_ioctl(NODE.format(n_plugged), ioctls)
            testbed.add_from_string(DESCRIPTION.format(n_plugged))
            testbed.uevent(SYSFS_PATH.format(n_plugged), "add")
        case ["pull"]:
            testbed.uevent(SYSFS_PATH.format(n_plugged), "remove")
            testbed.remove_device(SYSFS_PATH.format(n_plugged))
        case event:
            os.write(testbed.get_dev_fd(NODE.format(n_plugged)), b"".join(
                struct.pack("llHHi", 0, 0, *map(int, words)) for words in (event, (0, 0, 0))))
    print("done", flush=True)
    return True


testbed = UMockdev.Testbed.new()
os.makedirs(testbed.get_root_dir() + "/dev/input")
ioctls = UMockdev.IoctlBase()
ioctls.connect("handle-ioctl", answer_ioctl)
n_plugged = 0
print(testbed.get_root_dir(), flush=True)

loop = GLib.MainLoop()
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
loop.run()
