"""An evening's conversation through Assist, in each language other than English."""

from unittest.mock import patch

import pytest

from custom_components.openhome.voice import tongues

SCRIPTS = {
    "de": {
        "weekdays": "Weck mich werktags um halb sieben",
        "no time": "Stell einen Wecker",
        "time": "morgen früh um Viertel vor acht",
        "change": "Verschiebe den Wecker von 7:45 auf 8 Uhr",
        "next": "Wann klingelt mein nächster Wecker?",
        "all": "Lösche alle Wecker",
        "yes": "ja",
        "snooze": "Noch fünf Minuten",
        "stop": "Stopp",
        "note": "Notiere, dass der Code 1234 ist",
        "last note": "Was war meine letzte Notiz?",
        "heat": "Wie warm ist das DevKit?",
        "not ours": "Schalte die Alarmanlage aus",
    },
    "fr": {
        "weekdays": "Réveille-moi à six heures et demie en semaine",
        "no time": "Mets un réveil",
        "time": "demain à huit heures moins le quart",
        "change": "Décale le réveil de 7h45 à 8h",
        "next": "Quand sonne mon prochain réveil ?",
        "all": "Supprime tous mes réveils",
        "yes": "oui",
        "snooze": "Encore cinq minutes",
        "stop": "Stop",
        "note": "Note que le code est 1234",
        "last note": "Quelle est ma dernière note ?",
        "heat": "Quelle est la température du DevKit ?",
        "not ours": "Active l'alarme de la maison",
    },
    "es": {
        "weekdays": "Despiértame a las seis y media entre semana",
        "no time": "Pon una alarma",
        "time": "mañana por la mañana a las ocho menos cuarto",
        "change": "Cambia la alarma de las 7:45 a las 8",
        "next": "¿Cuándo es mi próxima alarma?",
        "all": "Borra todas mis alarmas",
        "yes": "sí",
        "snooze": "Cinco minutos más",
        "stop": "Para",
        "note": "Anota que el código es 1234",
        "last note": "¿Cuál es mi última nota?",
        "heat": "¿Qué temperatura tiene el DevKit?",
        "not ours": "Activa la alarma de la casa",
    },
    "nl": {
        "weekdays": "Maak me op werkdagen om half zeven wakker",
        "no time": "Zet een wekker",
        "time": "morgenochtend om kwart voor acht",
        "change": "Verzet de wekker van 7:45 naar 8 uur",
        "next": "Wanneer gaat mijn volgende wekker?",
        "all": "Verwijder alle wekkers",
        "yes": "ja",
        "snooze": "Nog vijf minuten",
        "stop": "Stop",
        "note": "Noteer dat de code 1234 is",
        "last note": "Wat was mijn laatste notitie?",
        "heat": "Hoe warm is de DevKit?",
        "not ours": "Zet een kookwekker voor 5 minuten",
    },
    "it": {
        "weekdays": "Svegliami alle sei e mezza nei giorni feriali",
        "no time": "Imposta una sveglia",
        "time": "domani mattina alle otto meno un quarto",
        "change": "Sposta la sveglia dalle 7:45 alle 8",
        "next": "Quando suona la prossima sveglia?",
        "all": "Cancella tutte le sveglie",
        "yes": "sì",
        "snooze": "Ancora cinque minuti",
        "stop": "Basta",
        "note": "Annota che il codice è 1234",
        "last note": "Qual è la mia ultima nota?",
        "heat": "Che temperatura ha il DevKit?",
        "not ours": "Inserisci l'allarme di casa",
    },
}


@pytest.fixture(params=SCRIPTS)
def line(request, say):
    """Say that line of the language's script."""
    return lambda name: say(SCRIPTS[request.param][name], language=request.param)


async def test_setting_changing_and_cancelling(house, say, line):
    await line("weekdays")
    assert await house.alarms("days") == [["mon", "tue", "wed", "thu", "fri"]]
    assert (await line("no time")).endswith("?")
    assert say.result.continue_conversation
    await line("time")
    assert await house.alarms() == ["01-05T06:30", "01-05T07:45"]
    await line("change")
    assert "6:30" in (await line("next")).replace(" heures ", ":")
    assert (await line("all")).endswith("?")
    assert await house.alarms() == ["01-05T06:30", "01-05T08:00"]
    await line("yes")
    assert await house.alarms() == []


async def test_snoozing_and_stopping(house, line):
    await house.ring("bedroom")
    await line("snooze")
    assert await house.alarms("status", "next") == [("snoozed", "01-04T20:05")]
    await house.go_to("2027-01-04T20:05:01")
    assert await house.alarms("status") == ["ringing"]
    await line("stop")
    assert await house.alarms() == []


async def test_notes_and_readings(clock, new_pi, line):
    await new_pi()
    await line("note")
    assert "1234" in await line("last note")
    heat = await line("heat")
    assert "50" in heat
    assert "degrees" not in heat


async def test_what_is_not_ours_is_left_alone(house, say, line):
    await line("not ours")
    assert not (say.intent or "").startswith("OpenHome")
    assert await house.alarms() == []


@pytest.mark.parametrize(
    ("language", "said", "rings", "in_reply"),
    [
        ("de-AT", "Stell einen Wecker für den 20. Jänner um 7 Uhr", "01-20T07:00", "20. Jänner"),
        ("fr-CH", "Réveille-moi dans septante minutes", "01-04T21:10", "21 heures 10"),
        ("nl-BE", "Maak me om half zeven wakker", "01-05T06:30", "6:30 uur"),
        ("en-GB", "Wake me at half seven", "01-05T07:30", "7:30"),
    ],
)
async def test_regions(house, say, language, said, rings, in_reply):
    assert in_reply in await say(said, language=language)
    assert await house.alarms() == [rings]


async def test_a_language_is_loaded_once_and_only_when_it_is_used(house, say):
    with patch.object(tongues, "load_language", wraps=tongues.load_language) as load:
        for name in ("weekdays", "next"):
            await say(SCRIPTS["it"][name], language="it")
    assert [call.args for call in load.call_args_list] == [("it",)]
