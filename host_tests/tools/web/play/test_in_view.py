"""What matters is on the screen, on the smallest phones."""

import pytest
from playwright.sync_api import expect

sizes = pytest.mark.parametrize("size", [(320, 568), (390, 720), (740, 360)], ids=str)

# Those of the elements that are partly off the screen, under something else, or too full.
OUT_OF_VIEW = """all => all.filter((element) => {
  const { left, top, right, bottom, x, y, width, height } = element.getBoundingClientRect();
  const over = document.elementFromPoint(x + width / 2, y + height / 2);
  const { clientWidth, clientHeight } = document.documentElement; // a phone's window can grow
  return left < 0 || top < 0 || right > clientWidth || bottom > clientHeight + 1 || !width
    || !element.contains(over) || element.scrollHeight > element.clientHeight + 4;
}).map((element) => element.id || element.outerHTML)"""
SHEET = "nav a, #mute, #status, #undo, #redo, #typed, [data-button=C]"


def assert_in_view(tab, selector):
    assert tab[selector].count() >= len(selector.split(","))
    assert tab[selector].evaluate_all(OUT_OF_VIEW) == []


@sizes
def test_each_game_fits_with_six_players_and_a_refusal(visit, size):
    tab = visit("squares", size)
    names = ["W" * 19 + letter for letter in "ABCDEF"]
    tab.seat(*names)
    tab.enter("12", "36")
    assert tab.text("#news") == "Shade one of the lit lines first."
    assert_in_view(tab, SHEET + ", #grid, #players li")
    assert tab[".paper"].bounding_box()["width"] >= 9 * 32

    tab.go("ten-thousand")
    tab.seat(*names)
    for roll, keys in (("111111", "123456"), ("111123", "1234s"), ("152344", "3s")):
        tab.enter(roll)
        tab.keys(*keys)
    tab.page.evaluate("scrollTo(0, 0)")
    assert tab.text("#news").startswith("Keep only dice that score")
    assert_in_view(tab, SHEET + ", #felt, #round, #six-dice, #roll, #bank, #coach, #players li")
    tab["#typed"].fill("666666")
    assert tab["#typed"].evaluate("field => field.scrollWidth <= field.clientWidth")

    tab.go("coin-dice")
    tab.enter("36")
    assert_in_view(tab, SHEET + ", #house, #coin, #payouts, #plot")

    tab.go("device")
    tab["[data-game='9']"].click()
    tab.keys("c")
    assert_in_view(tab, "#title, #leave, #digits, #outcome, #hint, [data-button]")


@pytest.mark.parametrize(
    "lost", ["play/sheet.js", "play/main.js", "micropython.wasm", "python.bin"]
)
def test_a_file_that_does_not_arrive_is_told_and_the_page_can_be_loaded_again(
    browser, address, lost
):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route(address + lost, lambda route: route.fulfill(status=404, body="Not found"))
        page.goto(address)
        expect(page.locator("#loading")).to_contain_text("could not start")
        page.unroute(address + lost)
        page.get_by_role("button", name="Load it again").click()
        expect(page.locator("main")).to_be_visible()


@sizes
def test_every_computers_reply_and_a_long_result_can_be_read(visit, size):
    tab = visit("squares", size)
    tab.seat("Ann", "", "", "", computers=(1, 2, 3))
    tab.keys("c", "Enter")
    assert (tab["#news > span"].count(), tab["#players .robot"].count()) == (4, 3)
    assert_in_view(tab, SHEET + ", #news > span, #prompt")

    tab.go("ten-thousand")
    tab.seat(*["W" * 19 + letter for letter in "ABCDEF"])
    for roll, keys in [("111111", "123456"), ("111123", "1234s")] * 6:
        tab.enter(roll)
        tab.keys(*keys)
    assert "share the win" in tab.text("#prompt")
    assert_in_view(tab, SHEET + ", #news, #prompt, #again, #six-dice")


@pytest.mark.parametrize("size", [(320, 568), (820, 1100)], ids=str)
def test_names_that_start_alike_show_where_they_differ(visit, size):
    tab = visit("squares", size)
    tab.seat("Grandmother Jo", "Grandmother Al", "Maria")
    ends = tab["#players .name span:last-child"]
    assert ends.all_text_contents() == ["Jo", "Al", "Maria"]
    assert ends.evaluate_all("all => all.every(end => end.scrollWidth <= end.clientWidth)")


def test_a_link_to_another_game_opens_it_in_view(visit):
    tab = visit("device", (320, 568))
    tab["#catalog a[href='#squares']"].tap()
    tab["body[data-place=squares]"].wait_for()
    assert_in_view(tab, SHEET)
