"""Abilities that lower a price or bring in money."""

from typing import assert_never

from ptx_desktop.rules.abilities.money import (
    CommercializeDiscount,
    DebtRelief,
    HireDiscount,
    NoDoubling,
    PatentPremium,
    ResearchDiscount,
    Royalty,
    RoyaltyPaid,
    Subsidy,
    SyndicateDiscount,
)
from ptx_desktop.wording.forms import ABILITIES, LOG_LINES, AbilityForms, ability_forms
from ptx_desktop.wording.language import N_, _, ngettext

ABILITIES[NoDoubling] = AbilityForms(
    N_("Rivals never double the price"),
    N_("You syndicate an idea at its row's price even when a rival has syndicated it."),
)
ABILITIES[PatentPremium] = AbilityForms(
    N_("Own {colour} patents sell for +{amount}"),
    N_("Each {colour} patent that you sell fetches {amount} more, added after any doubling."),
)
ABILITIES[Royalty] = AbilityForms(
    N_("Royalty on rivals' {colour} ideas"),
    N_(
        "Whenever a rival puts a partly or wholly {colour} idea into the Splay, one of your cubes rises "
        "a box: from debt to wealth or, if you have no debt, from wealth to capital."
    ),
)

LOG_LINES[RoyaltyPaid] = N_("{card} pays {name} a royalty: one cube rises a box.")


@ability_forms.register
def _subsidy(ability: Subsidy) -> AbilityForms:
    if ability.sphere is None and ability.work is None:
        return AbilityForms(
            _("All work is subsidized"),
            _("Your work is always subsidized: researching and commercializing never cost you double."),
        )
    if ability.sphere is None and ability.work == "thinker":
        return AbilityForms(
            _("Your research is subsidized"), _("Your research is subsidized, so it never costs you double.")
        )
    if ability.sphere is None:
        return AbilityForms(
            _("Commercializing is subsidized"), _("Your commercializing is subsidized, so it never costs you double.")
        )
    if ability.work is None:
        return AbilityForms(
            _("{sphere}: work subsidized"),
            _("Researching and commercializing {in_sphere} are subsidized, so they never cost you double."),
        )
    if ability.work == "thinker":
        return AbilityForms(
            _("{sphere}: thinker subsidy"), _("Your research {in_sphere} is subsidized, so it never costs you double.")
        )
    return AbilityForms(
        _("{sphere}: maker subsidy"), _("Your commercializing {in_sphere} is subsidized, so it never costs you double.")
    )


@ability_forms.register
def _discount(ability: HireDiscount | SyndicateDiscount | ResearchDiscount | CommercializeDiscount) -> AbilityForms:
    match ability:
        case HireDiscount() if ability.sphere is None:
            return AbilityForms(
                _("Hiring costs {amount} less"), _("Each hire costs you {amount} less, but never below 0.")
            )
        case HireDiscount():
            return AbilityForms(
                _("{sphere}: hire −{amount}"), _("Each hire {in_sphere} costs you {amount} less, but never below 0.")
            )
        case SyndicateDiscount() if ability.sphere is None:
            return AbilityForms(
                _("Syndicating costs {amount} less"),
                _("Syndicating costs you {amount} less, after any doubling and never below 0."),
            )
        case SyndicateDiscount():
            return AbilityForms(
                _("{sphere}: syndicate −{amount}"),
                _("Syndicating an idea {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case ResearchDiscount() if ability.sphere is None:
            return AbilityForms(
                _("Research costs {amount} less"),
                _("Research costs you {amount} less, after any doubling and never below 0."),
            )
        case ResearchDiscount():
            return AbilityForms(
                _("{sphere}: research −{amount}"),
                _("Research {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case CommercializeDiscount() if ability.sphere is None:
            return AbilityForms(
                _("Commercializing costs {amount} less"),
                _("Commercializing costs you {amount} less, after any doubling and never below 0."),
            )
        case CommercializeDiscount():
            return AbilityForms(
                _("{sphere}: commercialize −{amount}"),
                _("Commercializing {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case _:
            assert_never(ability)


@ability_forms.register
def _debt_relief(ability: DebtRelief) -> AbilityForms:
    return AbilityForms(
        _("Fundraising clears {amount} more debt"),
        ngettext(
            "Each time you fundraise, {amount} more cube rises from debt to capital.",
            "Each time you fundraise, {amount} more cubes rise from debt to capital.",
            ability.amount,
        ),
    )
