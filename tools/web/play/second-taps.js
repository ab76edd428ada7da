// A second tap never does something else. Nor does a second press of a key that makes a move.
//
// It is dropped if something new has come under the finger, or if the control is marked
// `data-once`: one that means something else as soon as it has been used. A control marked
// `data-single` may be tapped in quick succession, but takes a double click as one.

const MOMENT_MS = 500;
const NEAR_PX = 40;
const MOVE_KEYS = ["KeyC", "KeyS", "Enter", "NumpadEnter", "Space"];

const control = (element) => element?.closest("button, a, label, input, summary, #grid, dialog");

function isOnce(element) {
  const places = element?.dataset.once;
  return places === "" || Boolean(places?.split(" ").includes(document.body.dataset.place));
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondTaps() {
  let first = {}; // the last press that counted
  let dropping = false;
  const on = (type, listener) => addEventListener(type, listener, true);
  const soon = (event) => event.timeStamp - first.endMs < MOMENT_MS;

  on("pointerdown", (event) => {
    const { clientX: x, clientY: y } = event;
    const target = control(event.target);
    dropping = false;
    if (soon(event) && Math.hypot(x - first.x, y - first.y) < NEAR_PX) {
      const there = control(document.elementFromPoint(first.x, first.y));
      dropping = there !== first.target || (target === first.target && isOnce(target));
    }
    if (dropping) return drop(event);
    const taps = target === first.target && soon(event) ? first.taps + 1 : 1;
    first = { x, y, target, taps, byFinger: event.pointerType === "touch" };
  });
  on("pointerup", (event) => {
    if (!dropping && !first.code) first.endMs = event.timeStamp;
  });
  on("mousedown", (event) => dropping && drop(event)); // or it would take the focus
  on("click", (event) => {
    // A mouse counts its own clicks. Not every browser does so for a finger.
    const double = first.taps > 1 && (first.byFinger ? first.taps : event.detail) === 2;
    const single = control(event.target)?.hasAttribute("data-single");
    if (event.detail && (dropping || (single && double))) drop(event);
  });

  on("keydown", (event) => {
    const { code } = event;
    if (!MOVE_KEYS.includes(code)) return (first = {});
    const isLetter = code.startsWith("Key");
    const target = control(isLetter ? document.querySelector("[data-button=C]") : event.target);
    const typing = event.target.matches("dialog input, #typed:not(:placeholder-shown)");
    if (event.repeat) return isLetter || typing || drop(event);
    const again = code === first.code && soon(event) && !typing;
    if (again && (target !== first.target || isOnce(target))) drop(event);
    else first = { code, target };
  });
  on("keyup", (event) => {
    if (event.code === first.code) first.endMs ??= event.timeStamp;
  });
}
