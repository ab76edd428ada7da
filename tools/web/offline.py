"""What lets the site work with no network, and be added to a home screen."""

import hashlib
import io
import json
from string import Template

from PIL import Image, ImageDraw

WORKER = "service-worker.js"
ICON_SIZES = (192, 512)
# For the <head> of each page.
HEAD = f"""<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-{ICON_SIZES[0]}.png">
<script type="module" src="shared/offline.js"></script>"""


def home_screen() -> dict[str, bytes]:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {
        "name": "Pico Arcade",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#11181c",
        "theme_color": "#11181c",
        "icons": icons,
    }
    files = {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    return files | {"manifest.json": json.dumps(manifest).encode()}


def worker(site: dict[str, bytes], to_play: list[str]) -> bytes:
    """The service worker. Its text changes with any file, which is how a browser learns of that."""
    version = hashlib.sha256(b"".join(name.encode() + data for name, data in site.items()))
    facts = {"version": version.hexdigest()[:16], "everything": list(site), "toPlay": to_play}
    return Template(site[WORKER].decode()).safe_substitute(facts=json.dumps(facts)).encode()


def _icon(size: int) -> bytes:
    """The five of icon.svg, with the margin that a phone may cut off. An iPhone takes no SVG."""
    image = Image.new("RGB", (1024, 1024), "#f0503a")
    for x, y in ((322, 322), (702, 322), (512, 512), (322, 702), (702, 702)):
        ImageDraw.Draw(image).ellipse((x - 76, y - 76, x + 76, y + 76), "white")
    png = io.BytesIO()
    image.resize((size, size)).quantize(16).save(png, "PNG")
    return png.getvalue()
