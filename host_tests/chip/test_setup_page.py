"""The set-up page in Chromium installs on a blank emulated Pico, through the chip's own USB."""

import pytest

from arcade.settings import parse
from emulator.chip import Chip
from emulator.panel import Panel
from pico_arcade import bundle
from pico_arcade.image import binary_info
from support.fake_pico import files_in
from support.programs import ROOT, require
from support.web_serial import StandIn
from web import chromium

# The emulator is far slower than a chip, so the page's time limits are stretched to match.
PATIENT = """{
  const real = setTimeout;
  window.setTimeout = (call, ms) => real(call, ms < 1000 ? ms : ms * 1000);
}"""


class ChipPort(StandIn):
    def open(self):
        self._waiting = bytearray()
        return True

    def talk(self, text):
        chip = self.pico
        self._waiting += text.encode("latin-1")
        for _ in range(100):
            chip.offer(self._waiting)
            chip.run(0.5)
            if chip.serial.endswith((b"\x04>", b"exit\r\n>")):
                break
        arrived = chip.serial.decode("latin-1")
        chip.serial.clear()
        return arrived

    def close(self):
        pass


@pytest.mark.rp2040
@pytest.mark.no_radio
def test_the_page_installs_over_the_chips_usb_and_the_pico_then_shows_00(stock, tmp_path):
    require(chromium.program())
    chip = Chip(stock.read_bytes(), usb=True)
    chip.run_until(lambda: chip.connected, 2000)
    with chromium.hosted(tmp_path) as address, chromium.launched() as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.add_init_script(PATIENT)
        ChipPort(page, chip)
        page.goto(f"{address}setup.html#installing", timeout=120_000)
        page.locator("#install").click(timeout=120_000)
        outcome = page.locator("#installing :is(.done, .refusal)").text_content(timeout=3_000_000)
    assert outcome.startswith("Installed."), outcome
    print(f"The install ended {chip.ms / 1000:.1f} s of chip time after power-on.")

    flash = bytes(chip.mcu.flash)
    drive = binary_info.read(flash).drives["MicroPython"]
    start = drive.start - binary_info.FLASH_ADDRESS
    wanted = bundle.files(ROOT / "hardware" / "configs" / "tm1637.py")
    assert files_in(flash[start : start + len(drive)]) == wanted
    restarted = Chip(stock.read_bytes())
    restarted.mcu.flash[:] = flash
    panel = Panel(restarted, parse(wanted["config.py"]))
    restarted.run_until(lambda: panel.display.strip() == "00", 1000)
