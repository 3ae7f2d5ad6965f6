"""What follows from the size of the window. No widget's own size has a say in it."""

from dataclasses import dataclass
from functools import cached_property

# In ems of the text size.
RAIL_WIDE, RAIL_NARROW, RAIL_HEIGHT = 5.7, 3.1, 29
LABELLED_WIDTH, LABELLED_HEIGHT = 62, 42
ROOMY_WIDTH, ROOMY_HEIGHT = 62, 52
UNFOLDED_WIDTH, CRAMPED_HEIGHT = 54, 42
TALL_HEIGHT = 46  # in ems of the board
WIDEST_PAGE = 76
# In ems of the panel.
BOARD_AND_PANEL = 46
ANALYSIS_HEIGHT = 32
ANALYSIS_WIDTH = 66  # the tabs and the table's full headings need so much
ANALYSIS_HEADER = 71  # and the status beside the buttons


@dataclass(frozen=True)
class Metrics:
    """Lengths are in pixels. An em is the height of body text."""

    window_width: int
    window_height: int
    top: int  # the height of the menu bar, and of any alert under it
    text_em: int

    @cached_property
    def rail_labelled(self) -> bool:
        return (
            self.window_width >= LABELLED_WIDTH * self.text_em
            and self.window_height >= LABELLED_HEIGHT * self.text_em
        )

    @cached_property
    def rail_em(self) -> int:
        return min(self.text_em, self.window_height // RAIL_HEIGHT)

    @cached_property
    def rail_width(self) -> int:
        return round(self.rail_em * (RAIL_WIDE if self.rail_labelled else RAIL_NARROW))

    @cached_property
    def width(self) -> int:
        """The width of a screen, which lies beside the rail."""
        return self.window_width - self.rail_width

    @cached_property
    def height(self) -> int:
        """The height of a screen, which lies under the menu bar and the alerts."""
        return self.window_height - self.top

    @cached_property
    def board_em(self) -> int:
        """Around a board, text grows with a large window."""
        return max(self.text_em, min(self.width // ROOMY_WIDTH, self.height // ROOMY_HEIGHT))

    @cached_property
    def small(self) -> bool:
        """Whether a board and its panel lack the room for text of the chosen size."""
        em = self.text_em
        return self.width < UNFOLDED_WIDTH * em or self.height < CRAMPED_HEIGHT * em

    @cached_property
    def folded(self) -> bool:
        """Whether a game's panel stays out of sight until it is wanted."""
        return self.width < UNFOLDED_WIDTH * self.text_em or self.width < self.height * 0.9

    @cached_property
    def cramped(self) -> bool:
        """Whether a game's header and panel make do with less."""
        return self.small or self.folded

    @cached_property
    def tall(self) -> bool:
        """Whether a card of a few lines would stand half empty if it filled the panel."""
        return not self.cramped and self.height >= TALL_HEIGHT * self.board_em

    @cached_property
    def very_tall(self) -> bool:
        """Whether such a card has room for a paragraph as well as a picture."""
        return self.tall and self.height >= ROOMY_HEIGHT * self.board_em

    @cached_property
    def panel_em(self) -> float:
        em = self.board_em
        return min(em * 0.88, self.width / BOARD_AND_PANEL) if self.cramped else em

    @cached_property
    def analysis_em(self) -> int:
        if self.small:
            return round(min(self.panel_em, self.height / ANALYSIS_HEIGHT))
        return self.board_em

    @cached_property
    def analysis_narrow(self) -> bool:
        return self.width < ANALYSIS_WIDTH * self.analysis_em

    @cached_property
    def analysis_status_under(self) -> bool:
        return self.small or self.width < ANALYSIS_HEADER * self.analysis_em

    @cached_property
    def analysis_compact(self) -> bool:
        """Whether the pages of Analyse take their brief forms."""
        return self.small or self.analysis_narrow

    @cached_property
    def page_gap(self) -> int:
        """The space around a screen that has no board."""
        return self.text_em if self.height > 40 * self.text_em else self.text_em // 2

    @cached_property
    def page_width(self) -> int:
        """The width of such a screen's column, which keeps to the middle of a wide window."""
        return min(self.width - 2 * round(self.page_gap * 1.4), WIDEST_PAGE * self.board_em)
