"""The reply that the player is giving, before it is submitted."""

from dataclasses import dataclass

from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play import intents
from mastermind_qt.play.refusal import Reason, Refusal

NO_PEGS = Feedback(0, 0)


@dataclass(frozen=True)
class ReplyDraft:
    feedback: Feedback = NO_PEGS
    typed: int = 0  # how many of its two numbers

    def edit(self, intent: intents.EditReply, rules: Rules) -> "ReplyDraft":
        match intent:
            case intents.SetReply(reply):
                return ReplyDraft(reply)
            case intents.TypeReply(number) if number > rules.length:
                raise Refusal(Reason.TOO_MANY_REPLY_PEGS)
            case intents.TypeReply(number) if self.typed == 1:
                return ReplyDraft(Feedback(self.feedback.exact, number), typed=2)
            case intents.TypeReply(number):
                return ReplyDraft(Feedback(number, 0), typed=1)
            case intents.EraseReply() if self.typed == 2:
                return ReplyDraft(Feedback(self.feedback.exact, 0), typed=1)
        return ReplyDraft()

    def given_to(self, guess: Code, rules: Rules) -> Feedback:
        """Raises a Refusal if no code would give this reply to the guess."""
        if sum(self.feedback) > rules.length:
            raise Refusal(Reason.TOO_MANY_REPLY_PEGS)
        if self.feedback == (rules.length - 1, 1):
            raise Refusal(Reason.ONE_MISPLACED)
        if self.feedback not in possible_replies(rules, guess):
            raise Refusal(Reason.IMPOSSIBLE_REPLY)
        return self.feedback
