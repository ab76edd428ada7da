"""Steps that the tests on the emulated chips share."""


def wait_asleep(chip, limit_ms=200):
    """Until the core has run nothing for 5 ms. Awake, it runs at least every millisecond."""
    cycles = [-1]
    chip.run_until(lambda: cycles.append(chip.cycles) or cycles[-1] == cycles[-2], limit_ms, 5)
