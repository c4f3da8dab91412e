"""The words of the files, in English and French, however they are spelt."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from ...engine.armoury import ARMORS, ENGLISH_NAMES, WEAPONS
from ..problems import FileError, Place, fault

_LONGEST_WORD = 200

# The English word, then the French one that exports write, then other spellings that are read.
_KEYS = {
    "format": "format",
    "name": "nom, personnage, character",
    "conditions": "conditions, conditions extérieures",
    "fiel": "fiel",
    "menace": "menace",
    "options": "options",
    "turns": "tours",
    "attack_floor": "attaque plancher, plancher d'attaque",
    "success_from": "réussite à partir de, réussite dès",
    "shocked_at": "choqué à, choqué à partir de",
    "crippled_at": "lourdement blessé à, lourdement blessé à partir de",
    "fiel_size": "taille du fiel",
    "espoir_dice": "dés d'espoir",
    "knockout_rounds": "rounds d'inconscience",
    "far_shots": "tirs lointains",
    "armoury": "armurerie, armory",
    "map": "carte",
    "zones": "zones, zones de couvert, cover zones",
    "starts": "départs, points de départ, starting spots",
    "veils": "voiles",
    "walls": "murs",
    "points": "points",
    "kind": "type, genre",
    "open": "ouverte, ouvert",
    "x": "x",
    "y": "y",
    "width": "largeur",
    "height": "hauteur",
    "combatants": "combattants",
    "script": "script, déroulé",
    "side": "camp",
    "count": "nombre, nb, quantité, number",
    "action": "action, domaine action",
    "combat": "combat",
    "constitution": "constitution",
    "movement": "déplacement",
    "instinct": "instinct",
    "light": "lumière",
    "vecu": "vécu",
    "espoir": "espoir",
    "singularite": "singularité",
    "armor": "armure, armour",
    "bulky": "encombrant, encombrante",
    "wounds": "blessures, blessure",
    "max_wounds": "blessures max, blessures maximum, max blessures",
    "weapons": "armes, arme, weapon",
    "in_hand": "en main",
    "position": "position",
    "no_position": "sans position",
    "cover": "couvert",
    "down": "à terre, knocked down",
    "surprised": "surpris, surprise",
    "hidden": "caché, cachée",
    "notes": "notes, note",
    "damage": "dégâts, dommages",
    "traits": "traits, trait",
    "shots": "munitions, coups",
    "loaded": "chargé, chargée",
    "spare": "réserve, en réserve, réserves, spares",
    "ranged": "à distance",
    "mastered": "maîtrisée, maîtrisé",
    "natural": "naturelle, naturel",
    "nocked": "encochée, encoché",
    "custom": "hors armurerie",
    "own": "chiffres propres",
    "owner": "porteur",
    "who": "qui",
    "do": "faire, fait",
    "pending": "en cours",
    "tests": "jets",
    "dice": "dés",
    "extra": "dés supplémentaires, supplémentaires",
    "bonus": "bonus",
    "which": "lesquels",
    "to": "vers",
    "weapon": "arme",
    "object": "objet",
    "target": "cible",
    "distance": "distance",
    "modifier": "modificateur",
    "reaction": "réaction",
    "spread": "étendue",
    "hits": "touches",
    "quantum": "quantique",
    "protect": "protection, protéger",
    "struggle": "lutte",
    "combatant": "combattant",
    "initiative": "initiative",
    "actions_left": "actions restantes",
    "main_left": "action principale disponible",
    "prepared": "préparé",
    "taking_cover": "à couvert",
    "prone": "jeté au sol",
    "stunned": "sonné",
    "unconscious": "inconscient",
    "held": "contrainte",
    "burning": "en feu",
    "verbatim": "tel quel",
    "soul": "âme",
    "ecstasy": "extase",
    "madness": "folie",
    "sensitivity": "sensibilité",
    "darkness": "ténèbres",
    "learning": "érudition",
    "bureau": "bureau",
    "culture": "culture",
    "research": "recherche",
    "society": "société",
    "social": "social",
    "charisma": "charisme",
    "conviction": "conviction",
    "psychology": "psychologie",
    "deception": "tromperie",
    "status": "statut",
    "contacts": "contacts, contact",
    "facade": "façade",
    "fortune": "fortune",
    "rank": "rang",
    "technique": "technique",
    "artefact": "artefact",
    "craft": "artisanat",
    "engineering": "ingénierie",
    "survival": "survie",
    "life": "vie",
    "soothing": "apaisement",
    "fervor": "ferveur, fervour",
    "healing": "soins",
    "trauma": "trauma",
    "traque": "traque",
    "noirceur": "noirceur",
    "fatigued": "fatigué, fatiguée",
    "scars": "séquelles, cicatrices",
    "withdrawn": "retiré",
    "marks": "marques",
    "group": "groupe d'initiative, groupe, initiative group",
    "arrives": "arrive, arrivée, arrival",
    "shown_as": "nom pour les joueurs",
    "automatic": "automatique",
    "morale": "moral",
    "routs": "déroutes",
    "start_distance": "distance de départ, starting distance",
    "encouraged": "encouragé",
    "effects_owed": "effets dus",
    "auto_singularite": "singularité automatique",
    "talent": "talent",
    "difficulty": "difficulté",
    "against": "contre",
    "helpers": "aides",
    "healers": "soigneurs",
    "secret": "secret, secrète",
    "label": "libellé",
    "cost": "coût",
    "attempt": "tentative",
    "gauge": "jauge",
    "amount": "points",
    "resisted": "résisté",
    "fall": "chute",
    "drops": "gouttes",
    "effect": "effet",
    "times": "fois",
    "rounds": "rounds",
    "consequence": "conséquence",
    "from": "de, sur",
}
_VALUES = {
    "hero": "héros, héroïne, heroes, PJ, PC",
    "enemy": "ennemi, ennemie, ennemis, enemies, Rouage ennemi",
    "neutral": "neutre, neutres, Rouage neutre",
    "ally": "allié, alliée, alliés, allies, Rouage allié",
    "alternate": "alternés, alterné, alterner, alternance",
    "together": "ensemble, groupés",
    "test": "jet",
    "level": "niveau",
    "true": "oui, yes, vrai, x, o, y, 1, ✓, ✔, ☑",
    "false": "non, no, faux, n, 0, ☐",
    "none": "aucune, aucun, rien, sans, nothing",
    "unlimited": "illimitées, illimitée, illimité",
    "wait": "attendre",
    "move": "se déplacer, déplacer",
    "sneak": "se déplacer furtivement, furtivement",
    "run": "courir",
    "draw": "sortir, dégainer",
    "stow": "ranger",
    "take_cover": "se mettre à couvert, à couvert",
    "prepare": "préparer",
    "drop_prone": "se jeter au sol",
    "reload": "recharger",
    "delay": "temporiser",
    "extinguish": "éteindre",
    "attack": "attaquer, attaque",
    "parry": "parer, parade",
    "dodge": "esquiver, esquive",
    "set": "corriger, fixer",
    "add": "ajouter",
    "remove": "retirer",
    "enter": "faire entrer, entrer",
    "later": "plus tard, à mon signal",
    "cautious": "prudent, prudente",
    "balanced": "équilibré, équilibrée",
    "reckless": "téméraire",
    "low": "bas, faible",
    "ordinary": "ordinaire, moyen",
    "high": "haut, fort, élevé",
    "modify": "modifier",
    "cancel": "annuler",
    "end": "terminer",
    "react": "réagir",
    "declare_vecu": "déclarer le vécu",
    "roll": "lancer",
    "reroll": "relancer",
    "roll_extra": "lancer les supplémentaires",
    "cancel_drops": "annuler les gouttes",
    "advantages": "avantages",
    "encourage": "encourager",
    "drop": "lâcher",
    "pick_up": "ramasser",
    "door": "porte",
    "wall": "mur",
    "window": "fenêtre",
    "propose": "proposer",
    "other": "autre action, autre",
    "refuse": "refuser",
    "conclude": "conclure",
    "harm": "infliger",
    "mark": "marquer",
    "unmark": "démarquer",
    "survive": "perdre espoir, survivre",
    "grant": "accorder",
    "calm": "moment de calme, calme",
    "evening": "nouvelle séance, séance",
    "scenario": "nouveau scénario, scénario",
    "main": "principale",
    "minor": "annexe",
    "free": "gratuite, gratuit, libre",
    "surrendered": "rendu, rendue, se rend",
    "captive": "captif, captive, prisonnier",
    "fled": "en fuite, enfui, enfuie",
    "fatigue": "fatigue",
    "tension": "tension",
    "upheaval": "bouleversement, bouleversement administratif",
    "twist": "coup du sort",
    "event": "événement, événement inattendu",
    "intimidate": "intimider",
    "disarm": "désarmer",
    "first_aid": "premiers soins",
    "shove": "bousculer",
    "smash": "briser",
    "surrender": "reddition",
    "flee": "fuite",
    "knock_down": "renverser",
    "heal": "soigner",
    "soothe": "apaiser",
    "expose": "découvrir",
    "piercing": "perforant, perforante",
    "slashing": "tranchant, tranchante",
    "multiple": "multiple",
    "dark_energy": "énergie noire",
    "stun": "choc",
    "hold": "contrainte",
    "recurring": "récurrent, récurrente",
    "long": "long, longue",
    "long_range": "longue portée",
    "very_long_range": "très longue portée",
    "complex": "complexe",
    "restricted": "limité, limitée, limited",
}
_SPELLINGS = {word: others.split(", ") for word, others in (_KEYS | _VALUES).items()} | {
    french: [french, english, english.replace("armour", "armor").replace("Sabre", "Saber")]
    for french, english in ENGLISH_NAMES.items()
}


def spell(word: str, language: str) -> str:
    """A key or a value as an export writes it."""
    return _spellings(word)[0] if language == "fr" else word


def _spellings(word: str) -> list[str]:
    if word not in _SPELLINGS:
        raise LookupError(f"`{word}` needs its French in files/parsing/vocabulary.py")
    return _SPELLINGS[word]


def fold(text: str) -> str:
    """What is left of a word without its case, accents, spaces and punctuation."""
    return _fold(text) if len(text) <= _LONGEST_WORD else text


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(filter(str.isalnum, letters)) or text.strip()


def nearest(text: str, spellings: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {fold(each): each for each in spellings}
    close = get_close_matches(fold(text[:_LONGEST_WORD]), folded, 1, cutoff)
    return folded[close[0]] if close else None


def match(text: str, names: Iterable[str]) -> str | None:
    """The name written that way, or else the only one that differs by its spelling alone."""
    alike = [name for name in names if fold(name) == fold(text)]
    return text if text in alike else alike[0] if len(alike) == 1 else None


class Words:
    """The words allowed in one spot."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)
        self.spellings = [each for word in self.words for each in (*_spellings(word), word)]
        self._meanings = {
            fold(each): word for word in self.words for each in (*_SPELLINGS[word], word)
        }

    def find(self, text: str) -> str | None:
        return self._meanings.get(fold(text))

    def unknown(self, place: Place, code: str, text: str, also: Iterable[str] = ()) -> FileError:
        """The fault of an unknown word, with the nearest known one or else all of them."""
        if guess := nearest(text, (*self.spellings, *also)):
            return fault(place, code, value=text, guess=guess)
        french = ", ".join(spell(word, "fr") for word in self.words)
        english = ", ".join(ENGLISH_NAMES.get(word, word) for word in self.words)
        return fault(place, code, value=text, known_fr=french, known_en=english)


STOCK_WEAPONS = Words(WEAPONS)
STOCK_ARMORS = Words(ARMORS)
NOTHING = Words(["none"])
