def test_python_starts_and_shows_the_menu(game):
    assert game.open() == "menu"
