# ruff: noqa: RUF001
import pytest

from mastermind_qt.engine.notation.vocabulary import COLOURS, colour_names
from mastermind_qt.languages import LANGUAGES
from tests.notation.reader import reading_of, rows_in

CLUES = """
1 0 One number is correct and well placed
0 1 One number is correct but wrongly placed
0 0 Nothing is correct
0 2 Two numbers are correct but in the wrong place
1 0 one digit is right and in its place
0 0 all digits are wrong
0 0 No digits are correct
0 0 none of the numbers are correct
0 2 Two are right, but both are in the wrong place
1 1 two correct, one well placed and the other wrongly placed
1 1 Two digits are correct, one is in the right place and one is not
1 0 1 correct and in the correct position
0 1 A number is correct but not in the right position
0 1 one number is correct but it isn't in the right spot
1 1 Two correct but only one in the right place
0 2 two correct, neither in the right place
0 3 All three are correct but in the wrong order
0 1 One is right but out of place
0 1 one correct digit in the wrong position
0 1 one correct, position wrong
0 1 One number is correct but placed incorrectly
1 0 1 number correct & well placed
0 2 2 right numbers, wrong places
1 0 one right number in the right place
0 0 not one is correct
1 1 One digit is correct and in the right place, another is correct but misplaced
1 1 Two digits are correct and one of them is in the right place
0 1 one is right but in a different position
0 0 Nothing
0 0 no match
0 0 0 correct
0 0 Everything is wrong
0 1 one correct digit, wrongly positioned
1 0 One number is correct and correctly placed, the others are wrong
0 2 Both digits are correct but misplaced
0 1 one number is correct but in the wrong place.
1 0 Eine Zahl ist richtig und an der richtigen Stelle
0 1 Eine Ziffer ist korrekt, aber an der falschen Stelle
0 0 Nichts ist richtig
0 0 Keine Zahl stimmt
0 2 Zwei Zahlen sind richtig, aber falsch platziert
0 1 Eine Zahl stimmt, steht aber nicht am richtigen Platz
1 1 Zwei richtig, davon eine am richtigen Platz
0 0 Alle Zahlen sind falsch
1 0 Un número es correcto y está bien colocado
0 1 Un número es correcto pero está en la posición incorrecta
0 0 Nada es correcto
0 0 Ningún número es correcto
0 0 No hay ningún número correcto
0 2 Dos números son correctos pero mal ubicados
0 1 Un dígito correcto en el lugar equivocado
0 1 Un número correcto pero no está en su lugar
0 1 un número correcto en un lugar incorrecto
1 0 Un chiffre est correct et bien placé
0 1 Un chiffre est bon mais à la mauvaise place
0 0 Rien n'est correct
0 0 Aucun chiffre n’est bon
0 2 Deux chiffres sont corrects mais mal placés
0 1 Un chiffre correct mais pas à la bonne place
1 1 Deux bons chiffres dont un bien placé
0 0 Pas de chiffre correct
1 0 Одна цифра верна и на своём месте
0 1 Одна цифра верная, но не на своем месте
0 0 Ничего не верно
0 0 Нет верных цифр
0 0 Ни одной верной цифры
0 2 Две цифры верны, но стоят не на своих местах
0 0 Все цифры неверны
0 2 Две цифры верны, но ни одна не на своём месте
0 1 Одно число правильное, но в неправильном месте
1 2 1 бык 2 коровы
1 2 1 toro y 2 vacas
0 0 верных цифр нет
1 2 1 strike 2 balls
1 1 2 colours, 1 position
0 1 one is correct but at the wrong place
0 1 One number is correct but is in the wrong place
0 2 2 correct numbers but incorrectly placed
0 2 Two numbers are correct but wrong placed
0 1 One digit is right - wrong place
0 1 1 correct (wrong position)
1 0 exactly one is correct and well placed
0 1 one digit is in the code but in the wrong place
0 0 none of these digits are in the code
"""


@pytest.mark.parametrize("line", CLUES.strip().splitlines())
def test_a_clue_in_words_gives_its_reply(line):
    reply, words = line[:3], line[4:]
    assert rows_in(reading_of(f"608: {words}")) == f"608 {reply}\n"


def test_the_vocabulary_has_every_language_and_colour():
    assert [len(set(names)) for names in colour_names()] == [len(COLOURS)] * len(LANGUAGES)
