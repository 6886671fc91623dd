# en.yaml explains the layout.
request: metti una sveglia {time} {half}
halves:
  am: [a.m.]
  pm: [p.m.]
times: &times
  0: ["alle {h}", "per le {h} in punto", "alle ore {digits}:00"]
  5: ["alle {h} e cinque", "alle {digits} e 05"]
  15: ["alle {h} e un quarto", "alle {h} e quindici"]
  30: ["alle {h} e mezza", "per le {h} e mezzo", "alle {digits}.30", "alle {digits},30", "alle {h} trenta"]
  45: ["alle {h} e tre quarti", "alle {h} e quarantacinque"]
  -10: ["alle {h} meno dieci", "a dieci alle {h}"]
  -15: ["alle {h} meno un quarto", "a un quarto alle {h}"]
day_times:
  halves:
    am: [di mattina, domattina]
    pm: [del pomeriggio]
  times: *times
late_times:
  0: ["svegliami alle {h}", "sveglia per le ore {digits}"]
  45: ["sveglia {digits}:45", "svegliami alle {h} e quarantacinque"]

sentences:
  cancella la sveglia di Mia: [CANCEL_ALARM, {kind: alarm, label: Mia}]
  torna indietro: [UNDO, {}]
  svegliami alle 7, anzi alle 8: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  svegliami alle sei di notte: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  Mi svegli domani alle sette meno un quarto?: [SET_ALARM, {time: "06:45", date: 2027-01-05}]
  ho un volo alle 9, svegliami alle 6: [SET_ALARM, {time: "06:00", date: 2027-01-05}]
  punta la sveglia all'una di notte: [SET_ALARM, {time: "01:00", date: 2027-01-05}]
  sveglia alle 12 e mezza: [SET_ALARM, {time: "12:30", date: 2027-01-05}]
  sveglia stanotte alle 12: [SET_ALARM, {time: "00:00", date: 2027-01-05}]
  sveglia l'8 marzo alle 8: [SET_ALARM, {time: "08:00", date: 2027-03-08}]
  apri la sveglia e mettila alle 21: [SET_ALARM, {time: "21:00", date: 2027-01-04}]
  svegliami fra mezz'ora: [SET_ALARM, {duration: 1800}]
  svegliami tra un'ora e un quarto: [SET_ALARM, {duration: 4500}]
  svegliami dal lunedì al mercoledì alle 7: [SET_ALARM, {time: "07:00", days: [mon, tue, wed]}]
  sveglia ogni ora dalle 10 alle 18: [SET_ALARM, {every: 3600, time: "10:00", date: 2027-01-05, until: "2027-01-05T18:00:00"}]
  ricordami di comprare 2 panini alle 21: [SET_ALARM, {time: "21:00", date: 2027-01-04, reminder: true, message: comprare 2 panini}]
  metti una sveglia alle 7 e alle 8 | la seconda: [SET_ALARM, {time: "08:00", date: 2027-01-05}]
  è attiva la sveglia: [GET_ALARMS, {query: list, kind: alarm}]
  quali sono i miei promemoria: [GET_ALARMS, {query: list, kind: reminder, all: true}]
  sposta la sveglia delle dieci alle undici: [CHANGE_ALARM, {kind: alarm, times: ["10:00", "22:00"], new_times: ["11:00", "23:00"]}]
  svegliami un'ora prima domani: [CHANGE_ALARM, {kind: alarm, date: 2027-01-05, next_only: true, shift: -3600}]
  rinomina la sveglia delle 19 in Scuola: [CHANGE_ALARM, {kind: alarm, times: ["19:00"], new_label: Scuola}]
  non mi svegliare domani: [SKIP_ALARM, {kind: alarm, date: 2027-01-05}]
  cancella la prima sveglia: [CANCEL_ALARM, {kind: alarm, next: true}]
  cancella la sveglia dell'una: [CANCEL_ALARM, {kind: alarm, times: ["01:00", "13:00"]}]
  "ringing: altri cinque minuti": [SNOOZE_ALARM, {duration: 300}]
  "ringing: ok sono sveglia": [STOP_ALARM, {}]
  "ringing: ignora la sveglia": [STOP_ALARM, {kind: alarm}]
  "direct: va tutto bene?": [GET_STATS, {metric: health}]
  "crea una nota privata: PIN 1234": [ADD_NOTE, {text: PIN 1234, private: true}]
  cosa ho annotato sul cancello: [GET_NOTES, {search: cancello}]
  cancella l'ultima nota: [DELETE_NOTES, {count: 1}]

  svegliami alle 6 ora di Londra: [SET_ALARM, other_zone, {}]

answers:
  sì grazie: {confirmed: true}
  lascia stare: {confirmed: false}
  l'ultima: {index: -1}
  tutte e due: {choice: {all: true}}
  quella del dentista: {choice: {label: dentista}}

not_ours:
  - inserisci l'allarme
  - attiva l'allarme antincendio
  - imposta un timer di 5 minuti
  - alza le tapparelle quando suona la sveglia
  - c'è qualche avviso di temporale
  - quali sono le note musicali
  - "panel: disattiva l'allarme"
