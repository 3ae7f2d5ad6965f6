"""A board as a picture, and the stars of a shared win."""

from PySide6.QtWidgets import QApplication


def picture(player):
    QApplication.clipboard().clear()
    player.press("Ctrl+Shift+C")
    assert player.message.startswith("Copied as a picture!")
    image = QApplication.clipboard().image()
    assert not image.isNull()
    return image


def test_a_picture_shows_the_rows_and_the_code_only_once_the_game_is_over(launch):
    player, pictures = launch("3632", "3634", "3644"), []
    for _ in range(2):
        player.guess("5555")
        during = picture(player)
        player.give_up()
        pictures.append((during, picture(player)))
        player.choose("new-game")
    (first, first_ended), (second, second_ended) = pictures
    assert first == second
    assert first_ended != second_ended
    player.guess("1111")
    assert picture(player) != first


def test_a_code_that_is_being_set_or_is_set_for_a_friend_is_in_no_picture(player):
    for mode in ("challenge", "match"):
        pictures = []
        for secret in ("1234", "6655"):
            player.start("classic", mode)
            player.type(secret)
            setting = picture(player)
            player.press("Return")
            pictures.append((setting, picture(player)))
        assert pictures[0] == pictures[1], mode


def test_the_boards_of_analyse_and_learn_are_copied_too(player):
    player.guess("1122", "1344")
    played = picture(player)
    player.choose("analyse-game")
    analysed = picture(player)
    player.choose("nav-learn")
    assert not player.action("copy-picture").isEnabled()
    player.click("lesson-1")
    assert played != analysed != picture(player) != played


def heading():
    return QApplication.clipboard().text().splitlines()[0]


def test_a_win_that_is_shared_before_it_is_graded_gets_its_stars(player):
    player.guess("1123")
    player.type("3632")
    player.action("submit").trigger()
    player.action("share").trigger()
    assert heading() == "Mastermind, Classic: 2/10"
    stars = int(player.settled("result").split()[3])
    assert heading() == "Mastermind, Classic: 2/10 " + "★" * stars + "☆" * (3 - stars)


def test_late_stars_replace_nothing_else_on_the_clipboard(player):
    player.type("3632")
    player.action("submit").trigger()
    player.action("share").trigger()
    QApplication.clipboard().setText("something else")
    player.wait_for_coach()
    assert heading() == "something else"


def test_a_loss_has_no_stars(player):
    player.guess("1123")
    player.give_up()
    player.wait_for_coach()
    player.choose("share")
    assert heading() == "Mastermind, Classic: not cracked"
