"""The sheet, and the row that is being entered or changed on it."""

from typing import NamedTuple

from mastermind_qt.engine import score
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.modes.analysis import intents as own
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.refusal import Reason, Refusal, require_secret
from mastermind_qt.play.reply import ReplyDraft


class SheetEditor(NamedTuple):
    """`reply` is None until the player has given one."""

    sheet: Sheet
    draft: Draft
    reply: ReplyDraft | None = None
    open_row: int | None = None
    setting_code: bool = False
    came_from: "SheetEditor | None" = None  # before a reply was followed

    @classmethod
    def of(cls, sheet: Sheet) -> "SheetEditor":
        return cls(sheet, Draft.empty(sheet.rules.length))

    @property
    def before(self) -> Clues:
        """The rows that make the position on show."""
        return self.sheet.clues[: self.open_row]

    @property
    def has_room(self) -> bool:
        """Tells whether a row can follow the position on show."""
        return not Game(self.sheet.rules, None, self.before).over

    @property
    def recording(self) -> bool:
        return self.has_room and not self.setting_code

    @property
    def guess(self) -> Code | None:
        """The row in play, once it is whole and may be played."""
        if self.setting_code or self.draft.gaps:
            return None
        guess = self.draft.code()
        return guess if self.sheet.rules.guess_repeats or len(set(guess)) == len(guess) else None

    @property
    def given_reply(self) -> ReplyDraft:
        """A code that is known gives the reply, unless the player does."""
        if self.reply is None and self.sheet.code and self.guess:
            return ReplyDraft(score(self.sheet.code, self.guess))
        return self.reply or ReplyDraft()

    def apply(self, intent: intents.Intent) -> "SheetEditor":
        sheet, rules = self.sheet, self.sheet.rules
        match intent:
            case intents.EraseReply() if self.reply is None or self.reply == ReplyDraft():
                return self._edit(intents.RemoveLast())
            case intents.EditReply():
                return self._replace(reply=self.given_reply.edit(intent, rules))
            case intents.Submit():
                return SheetEditor.of(self._submitted())
            case intents.BackToReply():
                return SheetEditor.of(sheet)._replace(came_from=self.came_from)
            case intents.OpenRow(row):
                return self._opened(row)
            case intents.DeleteRow():
                row = len(sheet.clues) - 1 if self.open_row is None else self.open_row
                return SheetEditor.of(
                    sheet._replace(clues=sheet.clues[:row] + sheet.clues[row + 1 :])
                )
            case own.Follow(clues):
                line = (*self.before, *clues)[: rules.rows]
                return SheetEditor.of(sheet.branching_to(line))._replace(came_from=self)
            case own.ShowLine(clues):
                return SheetEditor.of(sheet.branching_to(clues))._replace(came_from=self)
            case own.GoBack():
                return self._gone_back()
            case own.SetCode():
                draft = Draft(sheet.code, chosen=0) if sheet.code else Draft.empty(rules.length)
                return SheetEditor(sheet, draft, setting_code=True)
            case own.ForgetCode():
                return SheetEditor.of(sheet._replace(code=None))
            case own.Unveil():
                return self._replace(sheet=sheet._replace(veiled=False))
            case own.CorrectReplies():
                truths = sheet.true_replies
                rows = (Clue(c.guess, truths.get(n, c.feedback)) for n, c in enumerate(sheet.clues))
                return SheetEditor.of(sheet._replace(clues=tuple(rows)))
        return self._edit(intent)

    def _edit(self, intent: intents.Intent) -> "SheetEditor":
        game = Game(self.sheet.rules, None, self.sheet.clues)
        draft = Editor(self.draft).apply(intent, game).draft
        rescored = self.sheet.code is not None and draft.pegs != self.draft.pegs
        return self._replace(draft=draft, reply=None if rescored else self.reply)

    def _opened(self, row: int) -> "SheetEditor":
        guess, reply = self.sheet.clues[row]
        draft = Draft(guess, chosen=None)
        return SheetEditor(self.sheet, draft, ReplyDraft(reply), row, came_from=self.came_from)

    def _gone_back(self) -> "SheetEditor":
        if (earlier := self.came_from) is not None:
            return earlier._replace(sheet=self.sheet.branching_to(earlier.sheet.clues))
        *kept, last = self.sheet.clues
        return SheetEditor(self.sheet.branching_to(tuple(kept)), Draft(last.guess, chosen=None))

    def _submitted(self) -> Sheet:
        sheet, code = self.sheet, self.draft.code()
        if self.setting_code:
            return sheet._replace(code=require_secret(Game(sheet.rules, None), code, any_word=True))
        # Another game may know other words, and a real board has no hard mode to refuse a row.
        if self.guess is None:
            raise Refusal(Reason.REPEATS_FORBIDDEN)
        clue, row = Clue(code, self.given_reply.given_to(code, sheet.rules)), len(self.before)
        return sheet._replace(clues=(*self.before, clue, *sheet.clues[row + 1 :]))
