"""Abilities that guard against harmful impacts, and against a rival's win."""

from dataclasses import dataclass

from ptx_desktop.rules.abilities import Ability, Privilege


@dataclass(frozen=True)
class NuclearShield(Ability):
    kind = "nuclear-shield"
    amount: int

    def nuclear_shield(self) -> int:
        return self.amount


class RecessionProof(Ability):
    kind = "recession-proof"
    privilege = Privilege.SAFE_EMPLOYEES


class KeepPatents(Ability):
    kind = "keep-patents"
    privilege = Privilege.SAFE_PATENTS


class BlockTycoon(Ability):
    kind = "block-tycoon"
    privilege = Privilege.NO_RIVAL_TYCOON
