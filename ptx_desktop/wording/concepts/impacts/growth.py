"""Growth and defusal growth."""

from ptx_desktop.rules.impacts.growth import Defusal, DefusalGrowth, Defused, Grew, Growth, NoBlackSquare, PoolEmpty
from ptx_desktop.wording.forms import IMPACTS, LOG_LINES, QUESTIONS, ImpactForms, Question
from ptx_desktop.wording.language import N_

IMPACTS[Growth] = ImpactForms(
    "plus-box",
    N_("Growth"),
    N_("Gain a new cube: it goes from your pool to your wealth."),
    N_("The Exoglobal commercializes an idea that it has syndicated, ignoring that idea's impacts."),
    N_("The drawn card's growth icon tells {name} to commercialize."),
)
IMPACTS[DefusalGrowth] = ImpactForms(
    "shield-plus",
    N_("Defusal growth"),
    N_("Put a cube from your pool on an empty black square, in the market or the Splay."),
    N_("The Exoglobal commercializes an idea that it has syndicated, ignoring that idea's impacts."),
    N_("The drawn card's defusal icon tells {name} to commercialize."),
)

QUESTIONS[Defusal] = Question(
    N_("Defusal growth: drag the cube from the tray onto an empty black square."),
    N_("First put the cube from your pool on an empty black square."),
)

LOG_LINES[Grew] = N_("Growth: {name} gains a new cube in wealth.")
LOG_LINES[Defused] = N_("{name} covers a black square on {card} with a cube from the pool.")
LOG_LINES[PoolEmpty] = N_("{name} gains no cube: none is left in the pool.")
LOG_LINES[NoBlackSquare] = N_("Defusal growth does nothing: no black square is empty.")
