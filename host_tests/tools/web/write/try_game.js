// Runs many games in one of the editor's workers, which is far quicker than a Run for each.

export async function gameTrier() {
  const { Python } = await import(new URL("write/python.js", location.href));
  const { droppedWaits } = await import(new URL("write/code.js", location.href));
  const python = new Python(() => {});
  return async (text, taps) => {
    const refusals = await python.call("check", "27_free.py", text);
    if (refusals.length) return { mistakes: refusals };
    await python.call("load", "26_game.py", text, droppedWaits(text), "");
    let frame = await python.call("power");
    for (let tap = 0; tap < taps; tap += 1) {
      await python.call("play", 2000, "contact", "C", true);
      frame = await python.call("play", 60, "contact", "C", false);
    }
    return frame;
  };
}
