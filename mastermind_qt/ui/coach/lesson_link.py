"""A link to one lesson of the course."""

from mastermind_qt.text.lesson_titles import lesson_link
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.widgets.buttons import Button


class LessonLink(Button):
    def __init__(self, actions: Actions, name: str | None = None) -> None:
        super().__init__("", "lesson", "link")
        self.lead_to(name)
        self.clicked.connect(lambda: actions.lesson_wanted.emit(self._name))

    def lead_to(self, name: str | None) -> None:
        self._name = name
        self.setText(lesson_link(name) if name else "")
