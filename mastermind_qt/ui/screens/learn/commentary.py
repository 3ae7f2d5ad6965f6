"""What is said of an exercise, at any stage of a lesson or in a drill."""

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.rules import Code
from mastermind_qt.learn import method, rounds
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.examples import worked_example
from mastermind_qt.learn.exercises import FollowTheCard
from mastermind_qt.learn.exercising import Course, ExerciseDetail, ExerciseFindings, Way
from mastermind_qt.models.board import Update
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import lessons, translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import sentence
from mastermind_qt.text.building import line_in_words
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.text.lesson_examples import drawn, script
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.text.sentences import Sentence, Words, joined, paragraph
from mastermind_qt.ui.presenter import Presenter, Stakes
from mastermind_qt.ui.screens.learn import words


class Commentary(Presenter):
    def __init__(self, update: Update) -> None:
        super().__init__(update)
        self.findings: ExerciseFindings = update.findings.as_kind(ExerciseFindings)
        self.detail = self.snapshot.detail_as(ExerciseDetail)
        self.exercise, self.placement = self.detail.exercise, self.detail.placement
        self.course = self.placement.course

    @property
    def solved(self) -> bool:
        return True in self.snapshot.marking

    @property
    def ends_a_round(self) -> bool:
        return self.solved and self.placement.ends_a_round

    @property
    def busy(self) -> bool:
        """Whether an aid has the room, so that only the task is repeated."""
        return self.has_method_card or bool(self.findings.coached and self.snapshot.help.aid)

    @property
    def has_notebook(self) -> bool:
        """A lesson has it from the one that introduces it, and only where it is of use."""
        lesson, snapshot = self.placement.lesson, self.snapshot
        if lesson and intents.Suppose not in LESSONS[lesson].tools:
            return False
        if self.course is Course.EXAMPLE:
            steps = worked_example(lesson).steps
            return any(each.marks or intents.BuildAGuess() in each.does for each in steps)
        return super().has_notebook and snapshot.task is Task.GUESS

    def name(self) -> str:
        if self.placement.lesson:
            return lesson_title(self.placement.lesson)
        if self.course is Course.DEMONSTRATION:
            return translate("Exercise", "Show me how")
        return translate("Exercise", "Try that turn again")

    def subtitle(self) -> list[str]:
        place = self.placement._asdict()
        match self.course:
            case Course.EXAMPLE:
                text = translate("Exercise", "example, step {number} of {total}")
                total = len(worked_example(self.placement.lesson).steps)
                return [text.format(number=(self.detail.step or 0) + 1, total=total)]
            case Course.TOGETHER:
                return [translate("Exercise", "with the coach")]
            case Course.ROUND:
                return [translate("Exercise", "exercise {number} of {total}").format(**place)]
        turn = translate("Exercise", "turn {number} of {total}").format(**place)
        return [*super().subtitle(), turn] if self.placement.total > 1 else super().subtitle()

    def progress(self) -> str:
        """The rows that are left matter only to the choice of a guess."""
        return super().progress() if self.course is Course.DRILL else ""

    def stage(self) -> str:
        return {
            Course.EXAMPLE: translate("Exercise", "Watch the coach"),
            Course.TOGETHER: translate("Exercise", "Now together"),
            Course.ROUND: translate("Exercise", "On your own"),
        }.get(self.course, "")

    def task(self) -> str:
        return words.task(self.exercise, whole_game=self.detail.whole_game)

    def headline(self) -> str:
        if self.course is Course.EXAMPLE:
            return self.stage()
        if self.solved and self.detail.whole_game and self.snapshot.clues[-1].won:
            return translate("Status", "Cracked in %n!", None, len(self.snapshot.clues))
        if self.solved:
            return translate("Exercise", "Right!")
        if self.detail.misses:
            return translate("Exercise", "Not quite. Try again!")
        return self.task()

    def offers(self) -> tuple[Code, ...]:
        """In a game by the card, the coach lists the few codes that the player is to weigh."""
        fitting = self.findings.fitting
        listing = self.detail.whole_game and isinstance(self.exercise, FollowTheCard)
        few = self.findings.part is method.Part.FEW_CODES and len(fitting) > 2
        return fitting if listing and few else self.exercise.offers

    def lead(self) -> Words:
        """What the coach says: the step of an example, its lead, or the tip of an exercise."""
        lesson, step, found = self.placement.lesson, self.detail.step or 0, self.findings
        if self.course is Course.EXAMPLE:
            return joined([self.script()[step], self._as_in_a_game()], "\n")
        if leads := self.script():
            return leads[step]
        if lesson:
            return lessons.tip(self.exercise, found.fitting, found.part)
        shuffled = self.course is Course.DRILL and self.snapshot.clues
        return wording(self.snapshot.alphabet).drill_note if shuffled else ""

    def script(self) -> list[Sentence]:
        """All that the coach says in this example, or in the exercise that is done together."""
        if self.course not in (Course.EXAMPLE, Course.TOGETHER):
            return []
        example, leads = script(self.placement.lesson)
        if self.course is Course.TOGETHER and leads:
            leads.append(
                translate("Exercise", "When you have put that right, check again.")
                if self.detail.misses
                else translate("Exercise", "That is it. Now check your answer.")
            )
        return list(map(drawn, example if self.course is Course.EXAMPLE else leads))

    def reason(self, style: ReplyStyle) -> Words:
        if (attempt := self.findings.attempt) is not None:
            return words.reason(self.exercise, attempt, style, self.detail.misses)
        return ""

    def round_result(self) -> tuple[int, str]:
        """The stars of the round that has just ended, and what earned them."""
        at_once = self.placement.at_once + (not self.snapshot.help.assisted)
        levels = [rounds.FIRST_TRY if n < at_once else rounds.SOLVED for n in range(rounds.ROUND)]
        text = translate("Exercise", "Right at once and without help: {count} of {total}.")
        return rounds.stars_for(levels), text.format(count=at_once, total=rounds.ROUND)

    def farewell(self) -> str:
        if not (self.solved and self.placement.then is Way.METHOD_CARD):
            return ""
        return translate(
            "Exercise",
            "That was the last lesson. The whole method fits on one card, which you can keep open "
            "while you play, or print.",
        )

    def onward(self) -> str:
        placement = self.placement
        if self.course is Course.EXAMPLE:
            return translate("Exercise", "Next")
        if not self.solved:
            return translate("Exercise", "Check")
        if placement.then is Way.NEXT_LESSON:
            return translate("Exercise", "Next lesson")
        if placement.then is Way.METHOD_CARD:
            return translate("Exercise", "Get your method card")
        last = placement.number == placement.total and self.course is not Course.TOGETHER
        return translate("Exercise", "Done") if last else translate("Exercise", "Next")

    def briefing(self, style: ReplyStyle) -> list[str]:
        if self.course is Course.EXAMPLE:
            return []
        if not (self.solved or self.detail.misses):
            return [sentence(self.task())]
        said = [self.headline(), joined([self.reason(style)]).spoken]
        if self.ends_a_round:
            stars, why = self.round_result()
            said += [stars_in_words(stars), why, self.farewell()]
        return list(filter(None, said))

    def finding(self) -> str:
        """The lead is spoken whenever it changes."""
        if self.course is not Course.EXAMPLE and (self.busy or self.solved):
            return super().finding()
        asked = self.snapshot.help.hint or self.snapshot.help.build
        waiting = asked and not (self.findings.hint or self.findings.build)
        return "" if waiting else paragraph([self.lead()]).spoken

    def stakes(self) -> Stakes:
        price = translate("Exercise", "Help counts against this round’s stars.")
        if self.course is not Course.ROUND:
            price = translate("Exercise", "This is only practice.")
        elif self.snapshot.help.assisted:
            price = translate("Exercise", "More help costs nothing in this exercise.")
        return super().stakes()._replace(price_of_help=price)

    def _as_in_a_game(self) -> Sentence:
        """The words of the hint or the build that the example has asked for."""
        snapshot, found = self.snapshot, self.findings
        if found.hint is not None:
            return (hint_in_words if snapshot.help.told else where_to_look)(found.hint, snapshot)
        if found.build is not None:
            return line_in_words(found.build, snapshot.help.line, snapshot.rules, snapshot.clues)
        return Sentence()
