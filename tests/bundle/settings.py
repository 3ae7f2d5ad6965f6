"""Measures the game on a desktop with chosen settings. It runs as desktop.py does.

python3 -m tests.bundle.settings REPORT light|dark PROGRAM...
"""

import json
import sys
from pathlib import Path

from tests.bundle.desktop import Desktop, xdotool

PORTAL = """<node><interface name="org.freedesktop.portal.Settings"><method name="ReadAll">
<arg type="as" direction="in"/>
<arg type="a{sa{sv}}" direction="out"/></method></interface></node>"""


def serve_portal(dark):
    """Stands in for the desktop's portal, on this session's own bus."""
    from gi.repository import Gio, GLib

    settings = {"org.freedesktop.appearance": {"color-scheme": GLib.Variant("u", 1 if dark else 2)}}
    reply = GLib.Variant("(a{sa{sv}})", (settings,))
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(PORTAL).interfaces[0]
    path = "/org/freedesktop/portal/desktop"
    bus.register_object(path, interface, lambda *call: call[-1].return_value(reply))
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0)


def look(command):
    import gi

    gi.require_version("Gdk", "3.0")
    from gi.repository import Gdk

    desktop = Desktop(command)
    try:
        xdotool("sleep", "1")  # for the first paint
        menu = next(node for node in desktop.nodes() if node.getRoleName() == "menu bar")
        box = menu.queryComponent().getExtents(0)
        corner = (box.x + box.width - 5, box.y + box.height // 2, 1, 1)
        pixel = Gdk.pixbuf_get_from_window(Gdk.get_default_root_window(), *corner).get_pixels()
        return {"menu_height": box.height, "brightness": sum(pixel[:3]) / 765}
    finally:
        desktop.process.kill()


if __name__ == "__main__":
    report, scheme, *program = sys.argv[1:]
    serve_portal(scheme == "dark")
    Path(report).write_text(json.dumps(look(program)))
