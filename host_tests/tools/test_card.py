import random
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from arcade.games import GAMES
from arcade.rules.house_rules import FARKLE, SETS, ZILCH, Rules
from arcade.rules.ten_thousand import score
from pico_arcade import catalog, scoring
from pico_arcade.card import card
from pico_arcade.card.text import cards
from pico_arcade.cli import main
from support.playing import device, playing, seen
from support.programs import ROOT


def flowing(text):
    return " ".join(text.split())


def pages_of(pdf):
    return [flowing(page.extract_text()) for page in PdfReader(BytesIO(pdf)).pages]


def lines_of(one):
    return [*one.lines, *(line for part in one.parts.values() for line in part)]


def cards_of(number):
    found = [one for one in cards() if one.title.startswith(f"{number} ")]
    assert found
    return found


def words(shown):
    """The pages that are no numbers, with # for each figure."""
    pages = [page for text in shown for page in re.findall(r"(?:[^.]\.?){1,2}", text)]
    return [re.sub(r"\d", "#", page) for page in pages if re.search("[A-Za-z]", page)]


def words_on(one):
    return words(line.shown for line in lines_of(one) if isinstance(line.shown, str))


def test_the_list_has_every_cell_and_note(capsys):
    assert main(["games"]) == 0
    printed = flowing(capsys.readouterr().out)
    cells = [cell for _, rows in catalog.sections() for row in rows for cell in row]
    for cell in [*cells, *catalog.NOTES, "Ten Thousand", "heads wins", "three pairs 1,500 750"]:
        assert flowing(cell) in printed


def test_the_manuals_cards_are_up_to_date(tmp_path):
    assert main(["games", "--card", str(tmp_path / "card.pdf")]) == 0
    fresh, kept = ((folder / "card.pdf").read_bytes() for folder in (tmp_path, ROOT / "docs"))
    assert pages_of(fresh) == pages_of(kept), "run `make docs`"


def test_short_cards_are_four_to_a_sheet_and_each_set_of_rules_has_one_sheet():
    titles = [one.title for one in cards()]
    on_sheet = [[title for title in titles if title in page] for page in pages_of(card())]
    assert [len(set(found) - {"Pico Arcade"}) for found in on_sheet[1:]] == [4, 4, 1, 1, 1, 1]


def test_every_line_is_printed_and_none_is_small():
    runs = []
    for page in PdfReader(BytesIO(card())).pages:
        page.extract_text(visitor_text=lambda text, *how: runs.append((text.strip(), how[-1])))
    assert min(size for text, size in runs if len(text.split()) > 2) >= 14
    printed = " ".join(pages_of(card()))
    for one in cards():
        for line in lines_of(one):
            assert re.sub("<.*?>", "", line.text.replace("<br/>", " ")) in printed


@pytest.mark.parametrize("number", GAMES)
def test_a_cards_first_step_starts_its_game(number):
    for one in cards_of(number):
        step = f"<b>Hold C</b> until {number:02} shows, and let go."
        assert any(step in line.text for line in lines_of(one))
    game = device()
    game.press("C")
    game.wait(700)
    for _ in range(2 * len(GAMES)):
        game.wait(0 if game.display == f"{number:02}" else 400)
    game.release("C")
    assert (seen(game, 1000), game.console.game) == ("Go", number)


@pytest.mark.parametrize("number", GAMES)
def test_a_card_has_each_word_of_its_game_once_and_no_other_games(number):
    game, luck, shown = playing(number), random.Random(1), set()
    for _ in range(200):
        game.hold("C", luck.choice([60, 60, 600]))
        shown |= {page for page, ms in game.read(5000) if ms > 300}
    own = words([*catalog.entry(number).words, *catalog.SHARED_WORDS.keys() - catalog.ERRORS])
    for one in cards_of(number):
        assert (
            {*words(shown), *words(catalog.entry(number).words)} <= set(words_on(one)) <= set(own)
        )
        entries = [words([line.shown]) for line in lines_of(one) if isinstance(line.shown, str)]
        assert all(entries.count(entry) == 1 for entry in entries if entry)


def test_the_error_codes_are_on_the_grown_ups_card_alone():
    codes = {one.title: [line.shown for line in lines_of(one)] for one in cards()}
    for code in ("E1", "E2", "E3", "E4", "E5"):
        assert [title for title in codes if code in codes[title]] == ["For grown-ups"]


def test_farkles_card_has_the_boxed_games_scoring():
    (page,) = [page for page in pages_of(card()) if "Ten Thousand: Farkle" in page]
    for text in (
        *("Each 1: 100", "Each 5: 50", "Three 1s: 300", "Three 6s: 600", "Four alike: 1,000"),
        *("Six alike: 3,000", "A straight: 1,500", "Three pairs: 1,500", "Two triplets: 2,500"),
        *("Four alike and a pair: 1,500", "you need 500", "the others get one turn"),
    ):
        assert text in page


MIX = Rules(low_run=500, high_run=750, more_alike=(2000, 0, 10_000))


def test_a_mix_has_rows_for_its_runs_and_its_own_points():
    rows = {way.name: way.points for way in scoring.ways(MIX)}
    assert (rows["a run from 1 to 5"], rows["a run from 2 to 6"]) == ("500", "750")
    assert [rows[name] for name in scoring.MORE_ALIKE] == ["2,000", "", "10,000"]


@pytest.mark.parametrize("rules", [*SETS.values(), Rules(more_alike="add"), MIX])
def test_each_example_scores_what_stands_beside_it(rules):
    for way in scoring.ways(rules):
        if way.points:
            figure, *times_three_alike = way.points.replace(",", "").split()
            three = score(way.example[:3], rules) if times_three_alike else 1
            assert score(way.example, rules) == int(figure) * three


def test_only_a_sets_own_limits_are_told():
    assert scoring.limits(Rules()) == []
    assert scoring.limits(FARKLE) == ["While your score is 0, you need 500 in one turn to bank."]
    assert re.findall(r"\d+", " ".join(scoring.limits(ZILCH))) == ["300", "500"]


def test_a_game_of_ones_own_gets_a_card_whatever_it_says(tmp_path):
    many = {a + b: f"<b>{a} & {b} {{0}} " + "and so on " * 20 for a in "AbCdEF" for b in "AbCdEF"}
    code = f'"""A <i> & {{b}}"""\nWORDS = {many}\ndef play(table):\n    yield from table.press()\n'
    (tmp_path / "26_salt_&_pepper.py").write_text(code, encoding="utf-8")
    arguments = ["--game", str(tmp_path / "26_salt_&_pepper.py"), "--card", str(tmp_path / "c.pdf")]
    assert main(["games", *arguments]) == 0
    printed = " ".join(pages_of((tmp_path / "c.pdf").read_bytes()))
    for text in ("26 Salt & pepper", "until 26 shows", "A <i> & {b}", "<b>F & F {0}"):
        assert text in printed


def test_a_word_means_what_its_game_says():
    assert catalog.meaning("d4", 22) == "the difference: shade a side of a 4"
    assert catalog.meaning("d4", 25) == "a die of 4 sides"
    assert catalog.meaning("=7", 24) == "a number: =2 14 is 214"
    assert "thousands" in catalog.meaning("0.3.", 24)
    assert catalog.meaning("HE42", 23) == catalog.meaning(" HE ", 23) != ""
    assert catalog.meaning("36", 5) == ""
