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
SHEET = "nav a, #mute, #status, #undo, #redo, #source, #to-more"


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
    assert_in_view(tab, SHEET + ", #typed, #grid, #players li")
    assert tab[".paper"].bounding_box()["width"] >= 9 * 32

    tab.go("ten-thousand")
    tab.seat(*names)
    for roll, keys in (("111111", "fghjkl"), ("111123", "fghjs"), ("152344", "hs")):
        tab.enter(roll)
        tab.keys(*keys)
    tab.page.evaluate("scrollTo(0, 0)")
    assert tab.text("#news").startswith("Keep only dice that score")
    assert_in_view(tab, SHEET + ", #felt, #round, #six-dice, #roll, #bank, #coach, #players li")
    assert_in_view(tab, "#players-change, #rules-change")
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
    assert_in_view(tab, SHEET + ", [data-button=C], #news > span, #prompt")

    tab.go("ten-thousand")
    tab.seat(*["W" * 19 + letter for letter in "ABCDEF"])
    for roll, keys in [("111111", "fghjkl"), ("111123", "fghjs")] * 6:
        tab.enter(roll)
        tab.keys(*keys)
    assert "share the win" in tab.text("#prompt")
    assert_in_view(tab, SHEET + ", #news, #prompt, #again, #six-dice")


@sizes
def test_zilchs_penalty_the_coachs_turn_and_a_name_that_fits_are_told_in_full(visit, size):
    tab = visit("ten-thousand", size)
    tab.seat("Grandmother Jo", coach=True)
    tab.button("House rules").tap()
    tab.button("Zilch").tap()
    tab.button("Start").tap()
    expect(tab["#rules-title"]).to_contain_text("Zilch")
    tab.enter("111234"), tab.keys(*"fghs")
    for _ in range(3):
        tab.enter("123466"), tab.tick("1"), tab.enter("23466")
    own, coachs = tab["#news > span"].all_text_contents()
    assert (own.endswith("costs 500."), coachs.startswith("Coach")) == (True, True)
    assert_in_view(tab, SHEET + ", #news > span, #prompt, #six-dice, #roll")
    whole = "all => all.every(text => text.scrollWidth <= text.clientWidth)"
    assert tab["#news > span, #status bdi span"].evaluate_all(whole)


def test_more_leads_to_what_lies_below_the_first_screen(visit):
    tab = visit("ten-thousand", (320, 568))
    tab.button("More").tap()
    assert_in_view(tab, "#coached, #strict, #reset, #rename")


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
