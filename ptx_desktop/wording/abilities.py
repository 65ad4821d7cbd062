"""Abilities in words, made from their data."""

from ptx_desktop.rules.components import Ability, Pack
from ptx_desktop.wording.language import _, ngettext, pack_text, pgettext
from ptx_desktop.wording.names import colour_name, in_sphere, pair_name, sphere_name


def ability_label(ability: Ability) -> str:
    """For the card's face: at most 34 characters."""
    return _forms(ability)[0].format(**_fields(ability))


def ability_sentence(ability: Ability, pack: Pack | None = None) -> str:
    """Exactly what the ability does for whoever holds it. The pack translates a free text."""
    text = pack_text(pack, ability.text) if pack else ability.text
    return _forms(ability)[1].format(text=text, **_fields(ability))


def _fields(ability: Ability) -> dict[str, object]:
    fields: dict[str, object] = {"amount": ability.amount}
    if ability.sphere:
        brief = {"developing-world": pgettext("short, on a card's face", "Developing World")}
        fields |= {
            "sphere": brief.get(ability.sphere) or sphere_name(ability.sphere),
            "in_sphere": in_sphere(ability.sphere),
        }
    if ability.colours:
        fields |= {"colour": colour_name(ability.colours[0]), "pair": pair_name(ability.colours)}
    return fields


def _subsidy(ability: Ability) -> tuple[str, str]:
    match ability.sphere, ability.work:
        case None, None:
            return (
                _("All your work is subsidized"),
                _("Your work is always subsidized: researching and commercializing never cost you double."),
            )
        case None, "thinker":
            return _("Your research is subsidized"), _("Your research is subsidized, so it never costs you double.")
        case None, _:
            return (
                _("Commercializing is subsidized"),
                _("Your commercializing is subsidized, so it never costs you double."),
            )
        case _, None:
            return (
                _("{sphere}: work subsidized"),
                _("Researching and commercializing {in_sphere} are subsidized, so they never cost you double."),
            )
        case _, "thinker":
            return (
                _("{sphere}: thinker subsidy"),
                _("Your research {in_sphere} is subsidized, so it never costs you double."),
            )
    return (
        _("{sphere}: maker subsidy"),
        _("Your commercializing {in_sphere} is subsidized, so it never costs you double."),
    )


def _forms(ability: Ability) -> tuple[str, str]:
    """The label and the sentence, with their placeholders."""
    anywhere = ability.sphere is None
    match ability.kind:
        case "subsidy":
            return _subsidy(ability)
        case "hire-discount":
            if anywhere:
                return _("Hiring costs you {amount} less"), _("Each hire costs you {amount} less, but never below 0.")
            return (
                _("{sphere}: hire −{amount}"),
                _("Each hire {in_sphere} costs you {amount} less, but never below 0."),
            )
        case "syndicate-discount":
            if anywhere:
                return (
                    _("Syndicating costs you {amount} less"),
                    _("Syndicating costs you {amount} less, after any doubling and never below 0."),
                )
            return (
                _("{sphere}: syndicate −{amount}"),
                _("Syndicating an idea {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case "research-discount":
            if anywhere:
                return (
                    _("Research costs you {amount} less"),
                    _("Research costs you {amount} less, after any doubling and never below 0."),
                )
            return (
                _("{sphere}: research −{amount}"),
                _("Research {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case "commercialize-discount":
            if anywhere:
                return (
                    _("Commercializing costs you {amount} less"),
                    _("Commercializing costs you {amount} less, after any doubling and never below 0."),
                )
            return (
                _("{sphere}: commercialize −{amount}"),
                _("Commercializing {in_sphere} costs you {amount} less, after any doubling and never below 0."),
            )
        case "no-doubling":
            return (
                _("Rivals never double your price"),
                _("You syndicate an idea at its row's price even when a rival has syndicated it."),
            )
        case "patent-premium":
            return (
                _("Your {colour} patents sell for +{amount}"),
                _("Each {colour} patent that you sell fetches {amount} more, added after any doubling."),
            )
        case "viable-pair":
            return (
                _("Viable for you: {pair}"),
                _("Every {pair} idea is viable for you, whatever the Splay shows. This uses up nothing."),
            )
        case "ignore-future-shock":
            return (
                _("Future shock never blocks you"),
                _("You may use any pair in the Splay for viability, even under a rival's future shock."),
            )
        case "wild-patents":
            return (
                _("Your {colour} patents are wild"),
                _("When you give up two patents to make an idea viable, your {colour} ones count as any colour."),
            )
        case "either-work":
            return (
                _("{sphere}: any arrow works"),
                _("When you use an employee {in_sphere}, any of its arrows will do, to research or to commercialize."),
            )
        case "utility-patents":
            return (
                _("Your utility work earns patents"),
                _("When you research or commercialize with work from a utility, patents are earned as usual."),
            )
        case "remote-work":
            return (
                _("{sphere}: work anywhere"),
                _(
                    "You may use an employee {in_sphere} to research or commercialize in any column. "
                    "You pay that column's barrier cost."
                ),
            )
        case "free-hire":
            return (
                _("{sphere}: no-action hires"),
                _("Hiring {in_sphere} takes none of your actions, however often you do it. You still pay the price."),
            )
        case "free-placate":
            return _("Placate free, once a turn"), _("The first time you placate in a turn, it takes no action.")
        case "free-import":
            return _("Import free, once a turn"), _("The first time you import in a turn, it takes no action.")
        case "hostile-import":
            return (
                _("Import despite rivals' cubes"),
                _("You may import an idea even when rivals have cubes on it. Their cubes move with it."),
            )
        case "surge":
            return (
                _("You can always surge to {colour}"),
                _("Whenever you syndicate an idea, you may surge to a higher {colour} idea in its column."),
            )
        case "research-any-row":
            return (
                _("Research an idea in any row"),
                _("When you research, you may take any idea in the column instead of the lowest."),
            )
        case "ignore-white-heat":
            return (
                _("No white heat on {colour} ideas"),
                _("You place no white heat when you syndicate an idea that has {colour} as one of its colours."),
            )
        case "debt-relief":
            return (
                _("Fundraising clears {amount} more debt"),
                ngettext(
                    "Each time you fundraise, {amount} more cube rises from debt to capital.",
                    "Each time you fundraise, {amount} more cubes rise from debt to capital.",
                    ability.amount,
                ),
            )
        case "royalty":
            return (
                _("Royalty on rivals' {colour} ideas"),
                _(
                    "Whenever a rival puts a partly or wholly {colour} idea into the Splay, one of your cubes rises "
                    "a box: from debt to wealth or, if you have no debt, from wealth to capital."
                ),
            )
        case "turn-splay":
            return (
                _("Action: turn a Splay card"),
                _(
                    "As an action, you may turn a card in the Splay to show its other colour. "
                    "This can change the regime or bring the singularity."
                ),
            )
        case "swap-splay":
            return (
                _("Action: swap two Splay cards"),
                _(
                    "As an action, you may swap two neighbouring cards in the Splay. "
                    "This can change the regime or bring the singularity."
                ),
            )
        case "see-deck":
            return _("See the top card of the deck"), _("You may look at the top card of the deck at any time.")
        case "change-hidden-sphere":
            return (
                _("Action: change Hidden Sphere"),
                _("As an action, you may secretly choose any sphere as your Hidden Sphere."),
            )
        case "nuclear-shield":
            return (
                _("Nuclear exchanges take {amount} less"),
                _("Each nuclear exchange takes {amount} less from you than it otherwise would."),
            )
        case "recession-proof":
            return _("Recessions spare your employees"), _("You lose no employee in a recession.")
        case "keep-patents":
            return _("Disruptions spare your patents"), _("You keep your patents in a disruption, even your own.")
        case "block-tycoon":
            return (
                _("No rival can win as a tycoon"),
                _("A rival who would start a fifth company does not win, and moves one of their four there instead."),
            )
        case "text":
            return _("Custom rule (not enforced)"), _("Not enforced by the game: {text}")
