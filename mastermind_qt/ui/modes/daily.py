"""The daily, and its streak."""

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.daily import daily_number
from mastermind_qt.modes import daily
from mastermind_qt.text import translate
from mastermind_qt.ui.modes.description import Description, InHistory
from mastermind_qt.ui.presenter import PanelContents, Presenter, Stakes


class DailyPresenter(Presenter):
    mode = daily.Daily

    def name(self) -> str:
        #: {name} is that of a variant, and {day} counts the dailies. In a narrow window,
        #: whatever comes before a " · " is left out.
        text = translate("Daily", "Daily {name} {day}")
        if self.snapshot.help.practice:
            text = translate("Daily", "Daily {name} practice {day}")
        return text.format(
            name=self.family, day=daily_number(self.snapshot.detail_as(daily.DailyDetail).day)
        )

    def stakes(self) -> Stakes:
        usual, known = super().stakes(), self.snapshot.help
        if known.practice:
            return usual
        price = translate("Daily", "A win with help does not add to your streak.")
        return Stakes(
            usual.price_of_help if known.assisted else price,
            translate("Daily", "Take help? A win with help does not add to your streak."),
            translate("Daily", "Give up? A daily has one try, and a streak would end here."),
        )

    def panel(self) -> PanelContents:
        return super().panel()._replace(again=translate("Daily", "Play on"))

    def badges(self, session: Session) -> list[str]:
        snapshot, said = self.snapshot, super().badges(session)
        day = snapshot.detail_as(daily.DailyDetail).day
        games = session.services.repository.listing(daily.Daily.spec.marker).games
        kind = snapshot.mode, snapshot.rules
        days = daily.by_day(game for game in games if (game.mode, game.rules) == kind)
        run = daily.streak((game for each, game in days.items() if each <= day), day).current
        if run and not snapshot.help.practice:
            said.insert(0, translate("Daily", "Daily streak: %Ln", None, run))
        return said


def describe() -> Description:
    return Description(
        daily.Daily, DailyPresenter, history=InHistory(translate("Daily", "{variant}, daily"))
    )
