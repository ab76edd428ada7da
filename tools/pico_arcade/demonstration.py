"""What `play` prints when there is no terminal to play in."""

from pico_arcade.sim.device import Device


def demonstrate(device: Device) -> None:
    def say(what: str) -> None:
        print(f"{device.ms:6} ms  [{device.display}]  {what}")

    def hold_c(ms: int, while_held: str, after: str) -> None:
        device.press("C")
        device.wait(ms)
        say(f"C is held: {while_held}")
        device.release("C")
        device.wait(400)
        say(f"C is released: {after}")

    print("Pico Arcade, simulated. There is no terminal here, so this is a demonstration.\n")
    say("power on")
    hold_c(700, "the games go by", "that game is ready")
    for _ in range(2):
        hold_c(500, "tumbling", "settled")
    hold_c(5500, "after five seconds, a pause", "the pause menu")
    print("\nRun this in a terminal to play, or pass --script FILE.")
