"""A link to one lesson of the course."""

from mastermind_qt.text.lesson_titles import lesson_link, lesson_title
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.widgets.buttons import Button


class LessonLink(Button):
    def __init__(self, actions: Actions, name: str | None = None) -> None:
        super().__init__("", "lesson", "link")
        self._brief = False
        self.lead_to(name)
        self.clicked.connect(lambda: actions.lesson_wanted.emit(self._name))

    def lead_to(self, name: str | None) -> None:
        self._name = name
        self.setAccessibleName(lesson_link(name) if name else "")
        self.setText(lesson_title(name) if name and self._brief else self.accessibleName())

    def keep_brief(self, brief: bool) -> None:
        """Shows the title alone, as a button's text cannot wrap."""
        self._brief = brief
        self.lead_to(self._name)
