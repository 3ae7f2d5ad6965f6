"""Style sheets for Qt's own widgets. A widget picks its part with the `role` property."""

from string import Template

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from mastermind_qt.assets import resource
from mastermind_qt.ui.paint.theme import Theme, tint

ICONS = ("chevron", "tick", "back", "forward", "up")
SCROLL_BAR = 12  # its thickness
COLOURS = Template("""
QMenuBar { background: $card; color: $muted; padding: 1px 6px; border-bottom: 1px solid $edge; }
QMenuBar::item { background: transparent; padding: 3px 9px; border-radius: 5px; }
QMenuBar::item:selected { background: $raised; color: $text; }
QMenu { background: $card; color: $text; border: 1px solid $border; padding: 5px; }
QMenu::item { padding: 5px 20px 5px 12px; border-radius: 5px; }
QMenu::item:selected { background: $accent; color: $on_accent; }
QMenu::item:disabled { background: transparent; color: $border; }
QMenu::indicator, QMenu::icon { left: 6px; }
QMenu::separator { height: 1px; background: $edge; margin: 5px 8px; }
QToolTip { background: $card; color: $text; border: 1px solid $border; padding: 4px 6px; }

QLabel[role="muted"], QLabel[role="caption"] { color: $muted; }
QLabel[role="warning"], QLabel[role="key-own"] { color: $warning; }
QLabel[role="key-best"] { color: $accent; }
QLabel[role="badge"] { background: $active; color: $accent; }
QLabel[role="good-badge"] { background: $good_ground; color: $good; }
QFrame[role="rail"] { background: $card; border: 0; border-right: 1px solid $edge; }
QLabel[role="key"] {
    background: $well; color: $muted; border: 1px solid $raised; border-bottom-width: 2px;
}
QGroupBox { border: 0; }
QFrame[role="card"], QGroupBox[role="card"] { background: $card; border: 1px solid $edge; }
QFrame[role="ring"] { border: 2px solid $text; border-radius: 6px; }
QFrame[role="tile"] { background: $well; border-radius: 10px; }
QFrame[role="step"] { background: $active; border-radius: 12px; }
QFrame[role="banner"] { background: $card; border: 2px solid $warning; border-radius: 10px; }

QFrame[role="banner"][calm="true"] { border-color: $accent; }
QComboBox, QLineEdit, QPlainTextEdit {
    background: $card; color: $text; border: 1px solid $border; border-radius: 8px;
    padding: 5px 10px; combobox-popup: 0;
}
QComboBox:focus, QLineEdit:focus, QPlainTextEdit:focus {
    border: 2px solid $accent; padding: 4px 9px;
}
QComboBox::drop-down { border: 0; width: 22px; }
QComboBox::down-arrow { image: url("$chevron"); }
QComboBox QAbstractItemView { background: $card; border: 1px solid $border; outline: 0; }
QComboBox QAbstractItemView::item { padding: 5px 6px; }
QComboBox QAbstractItemView::item:selected { background: $accent; color: $on_accent; }

QTableView, QTreeView { background: $card; border: 0; outline: 0; }
QTableView[role="tiles"] {
    border: 1px solid $edge; border-radius: 10px; padding: 4px; selection-background-color: $card;
}
QTableView[role="own"] { background: $active; border-radius: 7px; padding-right: 12px; }
QTableView[role="own"]::item { border: 0; }
QTreeView::item:selected { background: $active; color: $text; }
QTreeView::item:focus { border-bottom: 2px solid $accent; }
QCheckBox { padding: 2px 6px; border: 2px solid transparent; border-radius: 7px; outline: 0; }
QCheckBox[role="bare"] { padding: 3px; spacing: 0; }
QCheckBox:focus { border-color: $text; }
QCheckBox::indicator {
    width: 15px; height: 15px; background: $card; border: 1px solid $border; border-radius: 4px;
}
QCheckBox::indicator:checked { background: #2f62d6; border-color: $accent; image: url("$tick"); }
QCheckBox::indicator:disabled { background: $border; border-color: $border; }
QRadioButton { padding: 2px 4px; border: 2px solid transparent; border-radius: 7px; outline: 0; }
QRadioButton:focus { border-color: $text; }
QRadioButton::indicator {
    width: 14px; height: 14px; background: $card; border: 1px solid $border; border-radius: 8px;
}
QRadioButton::indicator:checked { width: 6px; height: 6px; border: 5px solid $accent; }
QTableView::item { padding: 0 4px; border-bottom: 1px solid $edge; }
QTableView::item:selected { background: $active; color: $text; }
QTableView::item:focus { background: $active; border-bottom: 2px solid $accent; }
QTableView[role="tiles"]::item:enabled { background: $card; border: 0; }
QHeaderView { background: $card; }
QHeaderView::section {
    background: $card; color: $muted; font-weight: 600; padding: 5px 7px;
    border: 0; border-bottom: 1px solid $border;
}

QPushButton { background: $card; color: $text; border: 1px solid $border; outline: 0; }
QPushButton:hover { background: $raised; }
QPushButton:pressed { background: $active; }
QPushButton:checked, QPushButton[lit="true"] {
    background: $active; color: $accent; border-color: $accent;
}
QPushButton[role="digit"][lit="true"] { background: $accent; color: $on_accent; }
QPushButton:focus, QPushButton[lit="true"]:focus { border: 2px solid $text; }
QPushButton[role="primary"] { background: $accent; color: $on_accent; border-color: $accent; }
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus { border: 2px solid $text; }
QPushButton:disabled, QPushButton[role="primary"]:disabled {
    background: transparent; color: $border; border-color: $edge;
}

QPushButton[role="link"] { background: transparent; color: $accent; border: 2px solid transparent; }
QPushButton[role="link"]:hover, QPushButton[role="link"][lit="true"] { background: $active; }
QPushButton[role="link"]:focus { border-color: $text; }
QPushButton[role="link"]:disabled { color: $border; }
QPushButton::menu-indicator { image: url("$chevron"); subcontrol-position: right; right: 4px; }

QProgressBar { background: $raised; border: 0; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }

QTabWidget::pane { background: $card; border: 1px solid $edge; border-radius: 12px; top: 4px; }
QTabBar { outline: 0; }
QTabBar::tab {
    color: $muted; font-weight: 600; padding: 6px 11px; margin-right: 2px;
    border: 2px solid transparent; border-radius: 9px;
}
QTabBar[snug="true"]::tab { padding: 6px 2px; margin-right: 0; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { background: $raised; color: $text; }
QTabBar::tab:selected:focus { border-color: $accent; }

QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > QWidget[role="page"] {
    background: transparent; border: 0;
}
QScrollBar:vertical { background: transparent; width: ${bar}px; margin: 6px 3px; }
QScrollBar:horizontal { background: transparent; height: ${bar}px; margin: 3px 6px; }
QScrollBar::handle { background: $border; border-radius: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }

QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QMessageBox #qt_msgbox_label { font-weight: 600; min-width: 18em; }
/* Where the desktop has no file dialog, Qt's own has black arrows in both themes. */
QFileDialog {
    backward-icon: url("$back"); forward-icon: url("$forward");
    filedialog-parent-directory-icon: url("$up");
}
""")


def restyle(widget: QWidget, sheet: str) -> None:
    """Even the same sheet again would have every widget below it polished afresh."""
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)


def colour_sheet(theme: Theme) -> str:
    icons = {
        name: resource("icons", f"{name}.svg").as_posix().replace('"', r"\"") for name in ICONS
    }
    good_ground = tint(theme.good, 0.12).name(QColor.NameFormat.HexArgb)
    return COLOURS.substitute(theme._asdict(), bar=SCROLL_BAR, good_ground=good_ground, **icons)


def size_sheet(em: float) -> str:
    """Sizes in proportion to `em`, the height of body text in pixels."""

    def px(ems: float) -> str:
        return f"{round(em * ems)}px"

    return f"""
QLabel, QCheckBox, QRadioButton, QComboBox, QLineEdit,
QAbstractItemView, QMenuBar, QMenu, QTabBar {{
    font-size: {px(1)};
}}
QLabel[role="small"] {{ font-size: {px(0.9)}; }}
QLabel[role="large"] {{ font-size: {px(1.2)}; }}
QLabel[role="headline"] {{ font-size: {px(1.9)}; font-weight: 600; }}
QLabel[role="title"] {{ font-size: {px(1.55)}; font-weight: 600; }}
QLabel[role="lead"] {{ font-size: {px(1.25)}; font-weight: 600; }}
QLabel[role="heading"] {{ font-size: {px(1.07)}; font-weight: 600; }}
QLabel[role="caption"], QLabel[role="key-own"], QLabel[role="key-best"] {{
    font-size: {px(0.9)}; font-weight: 600; }}
QLabel[role="badge"], QLabel[role="good-badge"] {{
    font-size: {px(0.87)}; font-weight: 600;
    border-radius: {px(0.6)}; padding: {px(0.15)} {px(0.5)};
}}
QLabel[role="key"] {{ font-size: {px(0.85)}; border-radius: {px(0.4)}; padding: {px(0.2)}; }}
QFrame[role="card"], QGroupBox[role="card"] {{ border-radius: {px(1.1)}; }}
QPushButton {{
    font-size: {px(1)}; font-weight: 600; border-radius: {px(0.65)};
    padding: {px(0.5)} {px(1.1)};
}}
QPushButton[snug="true"] {{ padding: {px(0.43)} {px(0.6)}; }}
QPushButton[role="arrow"] {{ font-size: {px(1.4)}; padding: 0 {px(0.7)} {px(0.15)}; }}
QPushButton[role="link"] {{ padding: {px(0.15)} {px(0.25)}; }}
QPushButton[role="link"][listing="true"] {{ padding-right: {px(1.2)}; }}
QPushButton[role="digit"] {{ padding: {px(0.45)} 0; border-radius: {px(0.45)}; }}
"""
