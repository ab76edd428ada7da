from arcade.rules import coin_dice


def test_a_game_is_rolled_to_its_end(visit):
    tab = visit("coin-dice")
    for _ in range(100):
        tab.keys(*"c" * 10)
        if tab["#again"].is_visible():
            break
    game = coin_dice.Game()
    for side, first, second in tab.saved("coin-dice")["throws"]:
        game.play(int(first), int(second), side == "H")
    assert game.over
    assert tab.text("#balance").replace("\N{MINUS SIGN}", "-") == str(game.balance)
    assert ("You win" if game.won else "The house wins") in tab.text("#prompt")
    assert len(tab["#plot polyline"].get_attribute("points").split()) == game.rolls + 1


def test_a_typed_throw_turns_the_coin_lights_its_row_and_moves_the_plot(visit):
    tab = visit("coin-dice", phone=True)
    for entry, *expected in (
        ("H 36", "Heads", "3", "+10", "210"),
        ("tA 44", "Tails", "Double", "\N{MINUS SIGN}25", "185"),
        ("Heads 6 and 1", "Heads", "6", "+20", "205"),
    ):
        tab.enter(entry)
        parts = ("#coin", "#payouts [aria-current] th", ".paid", "#balance")
        assert [tab.text(part) for part in parts] == expected
    assert tab["#plot circle"].get_attribute("cy") == f"{100 - 205 / 4}%"
    tab.enter("36")
    assert tab.text("#news") == "Give the coin as H or T, with the dice: H 36."


def test_400_wins_and_ends_the_game(visit):
    tab = visit("coin-dice")
    tab.enter(*["H61"] * 11)
    assert tab["#prompt"].is_visible()
    assert tab["#status"].get_attribute("class") == "over won"
    assert tab.text("#prompt") == "You win: 400 points in 10 rolls!"
    assert tab.text("#news") == "This game is over: start a new one."
