# Your wiring and preferences. Pins are GPIO numbers (GP2 is 2), not the numbers of
# the Pico's legs. A setting that you leave out keeps the value that it has here.
# hardware/displays.md has a ready file for each display.

# The chip that drives the digits, or "pins" for bare digits.
DISPLAY = "pins"
# The wires of that chip. A 74HC595 has (data, clock, latch). A TM1637 has (CLK, DIO).
DISPLAY_PINS = None
# Segments a to g of bare digits, and then the dot if it is wired.
SEGMENT_PINS = (2, 3, 4, 5, 6, 7, 8, 9)
# The digits' commons, from the left. None if a second 74HC595 selects them.
DIGIT_PINS = (10, 11)
# False for a common cathode.
COMMON_ANODE = False
# False if the commons are driven with no transistors.
DIGIT_TRANSISTORS = True
# From the left, each digit's address on a module, or output on a second 74HC595.
DIGIT_ORDER = (0, 1, 2, 3)
# True if, of two 74HC595s, the segments' byte is sent first.
SEGMENTS_FIRST = False
# Button A, which may be left unwired.
BUTTON_A_PIN = 13
# Button B, which may be left unwired.
BUTTON_B_PIN = 14
# Button C, the only one that is needed.
BUTTON_C_PIN = 15
# True if the buttons are wired to 3V3, not to ground.
BUTTONS_TO_3V3 = False
# The piezo, which may be left unwired.
PIEZO_PIN = 16
# True for a buzzer module that conducts while its pin is low.
PIEZO_RESTS_HIGH = False
# The red, yellow and green LEDs, which may be left unwired.
LED_PINS = (18, 19, 20)

# From 1 (dim) to 8, until it is chosen at the table.
BRIGHTNESS = 8
# True silences all but the self-test, until the sound is chosen at the table.
MUTE = False
# The digits go dark after this long with no press. 0 keeps them lit.
IDLE_SECONDS = 300
