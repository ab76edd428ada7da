"""What the simulated currents are held to."""

from dataclasses import dataclass

from drawing.spice import BEFORE_START, LOW, Reading
from hardware.circuit import DIGIT_NETS, LED_NETS, PIEZO_NET, SEGMENT_NETS

DRIVE_MA = 4
ALL_PINS_MA = 50


@dataclass(frozen=True)
class Check:
    name: str
    unit: str
    worst: float
    limit: float
    is_floor: bool = False

    @property
    def passed(self) -> bool:
        return self.worst >= self.limit if self.is_floor else self.worst <= self.limit


def checks(readings: list[Reading]) -> list[Check]:
    running = [(reading, reading.moment.digit) for reading in readings if reading.moment.digit]

    def busiest(*pins: str) -> float:
        return max(abs(reading.pin_ma[pin]) for reading in readings for pin in pins)

    def total(sign: int) -> float:
        return max(sum(max(sign * ma, 0) for ma in r.pin_ma.values()) for r in readings)

    saturation = []
    if readings[0].transistor_volts:
        volts = max(r.transistor_volts[digit] for r, digit in running)
        gain = max(r.common_ma[digit] / abs(r.pin_ma[DIGIT_NETS[digit]]) for r, digit in running)
        saturation = [
            Check("Saturation: across the transistor", "V", volts, 0.3),
            Check("Saturation: collector over base current", "times", gain, LOW.gain / 2),
        ]
    lit = min(abs(r.pin_ma[SEGMENT_NETS[name]]) for r, _ in running for name in r.moment.segments)
    ghost = max(ma for r, digit in running for name, ma in r.common_ma.items() if name != digit)
    early = max(max(r.common_ma.values()) for r in readings if r.moment == BEFORE_START)
    return [
        Check("A segment's pin", "mA", busiest(*SEGMENT_NETS.values()), DRIVE_MA),
        Check("A digit's pin", "mA", busiest(*DIGIT_NETS.values()), DRIVE_MA),
        Check("An LED's pin", "mA", busiest(*LED_NETS.values()), DRIVE_MA),
        Check("The piezo's pin, at an edge", "mA", busiest(PIEZO_NET), DRIVE_MA),
        Check("Out of all pins together", "mA", total(1), ALL_PINS_MA),
        Check("Into all pins together", "mA", total(-1), ALL_PINS_MA),
        *saturation,
        Check("The dimmest lit segment", "mA", lit, 1, is_floor=True),
        Check("Through the digit that is not selected", "mA", ghost, 0.01),
        Check("Through a digit before the firmware starts", "mA", early, 1),
    ]
