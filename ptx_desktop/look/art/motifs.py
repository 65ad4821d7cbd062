"""The kinds of scene, and what each is about."""

from typing import Final, NamedTuple

from ptx_desktop.look.art import cities, innards, lands, lights, skies, worlds
from ptx_desktop.look.art.easel import Layer


class Setting(NamedTuple):
    """The skies and lights that suit a motif. Only the open air has weather."""

    skies: tuple[Layer, ...]
    lights: tuple[Layer, ...]
    has_weather: bool = False
    always_night: bool = False


COUNTRY: Final = Setting(
    (skies.clouds, skies.birds, skies.billows, skies.rays), (lights.sun, lights.haloed_sun, lights.sun), True
)
TOWN: Final = Setting(
    (skies.clouds, skies.searchlights, skies.billows, skies.rays), (lights.sun, lights.moon, lights.banded_sun), True
)
NIGHT: Final = Setting((skies.aurora, skies.comets, skies.aurora), (lights.moon,), True)
POLAR: Final = Setting((skies.aurora, skies.snow), (lights.moon, lights.haloed_sun))
DEEP: Final = Setting((skies.shafts,), (lights.haloed_sun,))
SPACE: Final = Setting(
    (skies.nebula, skies.orbits, skies.comets), (lights.ringed_planet, lights.moon, lights.sun), always_night=True
)
LUNAR: Final = Setting((skies.stars, skies.comets), (lights.earth,), always_night=True)
DIGITAL: Final = Setting((skies.network, skies.code, skies.ripples), (lights.dial, lights.hexagon, lights.banded_sun))
MATERIAL: Final = Setting((skies.honeycomb, skies.rays), (lights.hexagon, lights.dial))
LIVING: Final = Setting((skies.motes, skies.honeycomb, skies.ripples), (lights.nucleus, lights.haloed_sun))


class Motif(NamedTuple):
    """`about` holds the names of emblems and problems that call for it, or single words of such names."""

    ground: Layer
    setting: Setting
    about: str


MOTIFS: Final[dict[str, Motif]] = {
    "metropolis": Motif(cities.metropolis, TOWN, "city domain police tie office briefcase store cctv"),
    "waterfront": Motif(cities.waterfront, TOWN, "pipe gender coffee sleep movie music glass theater"),
    "spires": Motif(cities.spires, TOWN, "head-plus robot-happy robot-love train elevator drone social-immobility"),
    "arcologies": Motif(cities.arcologies, TOWN, "office-building history pyramid castle"),
    "village": Motif(cities.village, COUNTRY, "home house printer-3d school access slums poverty baby"),
    "works": Motif(cities.works, TOWN, "factory industrial robot-industrial molecule-co2 spider smog fire oil"),
    "forum": Motif(cities.forum, TOWN, "bank gavel seat scale book library church dice disenfranchisement"),
    "harbour": Motif(cities.harbour, TOWN, "anchor ferry package crane skull passport ship"),
    "bridge": Motif(cities.bridge, TOWN, "bridge link handshake translate"),
    "crowd": Motif(cities.crowd, TOWN, "vote bugle bullhorn group hand-heart flag bandage hate-groups"),
    "highway": Motif(cities.highway, COUNTRY, "road truck car bus bike highway"),
    "turbines": Motif(cities.turbines, COUNTRY, "wind windy turbine bread battery global-warming"),
    "solar farm": Motif(cities.solar_farm, COUNTRY, "transmission power flash sunny"),
    "observatory": Motif(cities.observatory, NIGHT, "telescope satellite-uplink radar antenna exoscience-gap"),
    "sea": Motif(lands.sea, COUNTRY, "dolphin broom waves water recycle swim"),
    "islands": Motif(lands.islands, COUNTRY, "island palm beach bug disease"),
    "reef": Motif(lands.reef, DEEP, "jellyfish fish submarine shark turtle diving"),
    "mountains": Motif(lands.mountains, NIGHT, "mountain terrain weather-night bomb hiking timer"),
    "ice": Motif(lands.ice, POLAR, "snowflake snow ice penguin elephant fridge"),
    "dunes": Motif(lands.dunes, COUNTRY, "cactus desert blur water-check"),
    "forest": Motif(lands.forest, NIGHT, "pine tree forest grave candle owl paw"),
    "toadstools": Motif(lands.toadstools, LIVING, "mushroom sprout hand-back-right"),
    "terraces": Motif(lands.terraces, COUNTRY, "barley rice map tea leaf"),
    "fields": Motif(lands.fields, COUNTRY, "corn tractor ladybug food grain famine"),
    "savanna": Motif(lands.savanna, COUNTRY, "cow horse hand-coin sheep pig"),
    "meadow": Motif(lands.meadow, COUNTRY, "teddy child flower bee butterfly bird human-male-female-child"),
    "cloudtops": Motif(lands.cloudtops, COUNTRY, "airballoon airplane weather cloud kite"),
    "limb": Motif(worlds.limb, SPACE, "earth orbit hook human-handsup shield-star"),
    "station": Motif(worlds.station, SPACE, "satellite solar-power server-network space"),
    "craters": Motif(worlds.craters, LUNAR, "moon gas-station"),
    "colony": Motif(worlds.colony, SPACE, "excavator seed alien mars"),
    "asteroids": Motif(worlds.asteroids, SPACE, "pickaxe meteor ufo sail-boat diamond"),
    "launch": Motif(worlds.launch, NIGHT, "rocket-launch radioactive earthbound"),
    "ring world": Motif(worlds.ring_world, SPACE, "rocket bed"),
    "grid": Motif(innards.grid, DIGITAL, "web virtual account-multiple check-decagram sync eye collective-identity"),
    "circuit": Motif(innards.circuit, DIGITAL, "chip key code memory cpu lock head-cog robot"),
    "servers": Motif(innards.servers, DIGITAL, "server database radiator laptop monitor"),
    "signals": Motif(innards.signals, DIGITAL, "wifi gauge ear message phone cellphone eraser"),
    "chart": Motif(innards.chart, DIGITAL, "chart cash crystal coin currency finance star-circle"),
    "blocks": Motif(innards.blocks, MATERIAL, "cube printer toy wall all-inclusive"),
    "gears": Motif(innards.gears, MATERIAL, "cog cogs wrench machine hammer engine tools"),
    "cells": Motif(innards.cells, LIVING, "bacteria egg flip biohazard"),
    "bloodstream": Motif(innards.bloodstream, LIVING, "blood shield-plus needle virus"),
    "helix": Motif(innards.helix, LIVING, "dna clover aging"),
    "neurons": Motif(innards.neurons, LIVING, "brain head lightbulb artificial-consciousness"),
    "molecules": Motif(innards.molecules, MATERIAL, "molecule atom magnet"),
    "laboratory": Motif(innards.laboratory, LIVING, "flask microscope beaker pill tube baby-carriage"),
    "pulse": Motif(innards.pulse, LIVING, "heart stethoscope hospital medical printer-3d-nozzle"),
}
MOTIF_ABOUT: Final = {word: name for name, motif in MOTIFS.items() for word in motif.about.split()}
