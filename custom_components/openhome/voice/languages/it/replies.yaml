# What we say in Italian. The comments in en/replies.yaml explain each entry.
# A time carries its preposition: "all'una", "fino alle 2".

plurals:
  - { form: one, from: 1, to: 1 }
  # These begin with a vowel: "all'8 per cento".
  - { form: vowel, from: 8, to: 8 }
  - { form: vowel, from: 11, to: 11 }
  - { form: vowel, from: 80, to: 89 }
  - { form: zero, from: 0, to: 0 }
decimal_mark: ","
hours: 24
weekdays: [lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica]
months:
  [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
small_words: [il, lo, la, l, i, gli, le, un, una, mio, mia, di, del, della, a, al, per, che]
contractions:
  "di il ": "del "
  "di dal ": "dal "
  "di nel ": "del "

regions: {}

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} e {last}"
  list_or: "{most} o {last}"
  list_more: "{count} in più"

  # Times and days
  am: ""
  pm: ""
  time: { one: "all'una e {minute}", other: "alle {hour}:{minute}" }
  time_whole: { one: "all'una", zero: "alle 0:00", other: "alle {hour}" }
  today: oggi
  tomorrow: domani
  yesterday: ieri
  weekday: "{weekday}"
  date: { one: "{weekday} primo {month}", other: "{weekday} {day} {month}" }
  date_with_year:
    one: "{weekday} primo {month} {year}"
    other: "{weekday} {day} {month} {year}"
  moment: "{day} {time}"
  seconds: { one: un secondo, other: "{count} secondi" }
  minutes: { one: un minuto, other: "{count} minuti" }
  hours: { one: "un'ora", other: "{count} ore" }
  days: { one: un giorno, other: "{count} giorni" }
  coming: "{moment}, tra {span}"

  # Repeats
  daily: "tutti i giorni"
  on_weekdays: "dal lunedì al venerdì"
  on_weekends: "nel fine settimana"
  weekly: "ogni {weekdays}"
  monthly: { one: "il primo di ogni mese", other: "il giorno {day} di ogni mese" }
  every_days: { one: "tutti i giorni", other: "ogni {count} giorni" }
  rule: "{days} {time}"
  at_time: "{time}"
  at_sunrise: all'alba
  before_sunrise: "{span} prima dell'alba"
  after_sunrise: "{span} dopo l'alba"
  at_sunset: al tramonto
  before_sunset: "{span} prima del tramonto"
  after_sunset: "{span} dopo il tramonto"
  within_hours: "{every}, con inizio {time} e fine {end}"
  every_weeks: "{weekdays} ogni {count} settimane"
  shift_cycle: "{on} sì e {off} no"
  every_months: { one: "{days} di ogni mese", other: "{days} ogni {count} mesi" }
  every_years:
    one: "{days} di {months} ogni anno"
    other: "{days} di {months} ogni {count} anni"
  in_months: "{days} in {months}"
  monthday: { one: "il primo", other: "il giorno {count}" }
  last_day: l'ultimo giorno
  own_rule: secondo il suo calendario
  first_weekday: "il primo {weekday}"
  second_weekday: "il secondo {weekday}"
  third_weekday: "il terzo {weekday}"
  fourth_weekday: "il quarto {weekday}"
  fifth_weekday: "il quinto {weekday}"
  last_weekday: "l'ultimo {weekday}"
  every_seconds: { one: ogni secondo, other: "ogni {count} secondi" }
  every_minutes: { one: ogni minuto, other: "ogni {count} minuti" }
  every_hours: { one: ogni ora, other: "ogni {count} ore" }
  until: "{rule} fino a {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} su {speakers}"
  state_ringing: "{entry} (sta suonando)"
  state_snoozed: "{entry} (suona di nuovo {time})"
  state_skipped: "{entry} (da saltare)"
  state_disabled: "{entry} (non in funzione)"
  state_next: "{entry} (la prossima volta {moment})"
  the_alarm: "la sveglia di {entry}"
  the_reminder: "il promemoria di {entry}"
  some_alarm: { one: una sveglia, other: "{count} sveglie" }
  some_reminder: { one: un promemoria, other: "{count} promemoria" }
  plain_reminder: Ecco il tuo promemoria.
  plain_timer: Timer

  # Setting
  set_alarm: "Sveglia impostata per {entry}, tra {span}."
  set_reminder: "Promemoria impostato per {entry}, tra {span}."
  set_repeating_alarm: "Sveglia impostata {entry}."
  set_repeating_reminder: "Promemoria impostato {entry}."
  already_set: "Hai già {alarm}."
  rings_next: "Suonerà {coming}."
  rings_again: "Suonerà di nuovo {coming}."
  rings_in: "Suonerà tra {span}."
  rings_no_more: Non suonerà più.
  no_speaker_there: "{place} non ha un altoparlante, quindi non ho impostato nulla."
  unknown_place: "Non conosco stanze o altoparlanti di nome {place}."
  no_speaker: Non ha un altoparlante, quindi non si sentirà nulla.
  offline_may_not_ring:
    one: "{speakers} è offline, quindi lì potrebbe non suonare."
    other: "{speakers} sono offline, quindi lì potrebbe non suonare."
  offline_may_ring:
    one: "{speakers} è offline, quindi lì potrebbe suonare ancora come prima."
    other: "{speakers} sono offline, quindi lì potrebbe suonare ancora come prima."

  # Questions
  ask_no_time: Per che ora?
  ask_new_time: A che ora deve suonare?
  ask_unclear_time: Non ho capito l'orario. Che ora intendi?
  ask_other_zone: Conosco solo l'ora di casa. Che ore saranno qui?
  ask_several_times: Un orario alla volta, per favore. Quale vuoi per primo?
  ask_past: Quell'orario è già passato. Quando deve suonare?
  ask_negated: Non ho impostato nulla. Che ora preferisci?
  ask_unsupported_repeat: Questa ripetizione non è possibile. In quali giorni deve suonare?
  ask_no_text: Che cosa devo annotare?
  ask_left_over: "Non ho capito «{words}», quindi non ho cambiato nulla. Puoi dirlo in un altro modo?"
  ask_which: "Quale: {options}?"
  ask_cancel: "Vuoi cancellare {alarms}?"
  ask_turn_off: "Vuoi disattivare {alarms}?"
  ask_not_ringing: "Qui non sta suonando nulla. {question}"
  ask_stop_snoozed: "Non sta suonando nulla. Vuoi fermare {alarms}?"
  unchanged: Va bene, non ho cambiato nulla.
  ask_skip: "Vuoi saltare {alarms}?"
  other_rooms: "Riguarda {rooms}."
  undone: Ho rimesso tutto come prima.
  undone_note: Ho rimesso le note come prima.

  # Asking about alarms
  none_alarm: Non hai nessuna sveglia.
  none_reminder: Non hai nessun promemoria.
  no_match_alarm: Non hai nessuna sveglia del genere.
  no_match_reminder: Non hai nessun promemoria del genere.
  none_on_day_alarm: "Non hai nessuna sveglia per {day}."
  none_on_day_reminder: "Non hai nessun promemoria per {day}."
  none_coming: Non c'è nulla in programma.
  count: "Hai {some}."
  listing: "Hai {some}: {entries}."
  next_alarm: "La tua prossima sveglia è {entry}, tra {span}."
  next_reminder: "Il tuo prossimo promemoria è {entry}, tra {span}."
  time_left: "Tra {span} suonerà {alarm}."
  none_missed: Non hai perso nulla.
  missed: "Hai perso {some}: {entries}."

  # Changing, skipping and cancelling
  changed: "Modifica fatta: {entry}."
  changed_once: "Solo per questa volta suonerà {coming}."
  changed_some: "Modificato solo in quei giorni, la prima volta {coming}."
  dropped:
    one: "Uno squillo saltato o spostato non vale più."
    other: "{count} squilli saltati o spostati non valgono più."
  taken_back: "L'ho annullato per {alarms}."
  changed_several: "Ho modificato {alarms}."
  turned_on: "Ho attivato {alarms}."
  repeats_so_no_date: Si ripete, quindi non ho cambiato nulla. Indica altri giorni della settimana o imposta un nuovo avviso.
  skipped: "Salterò {alarms}."
  skipped_on: "Salterò {alarms} per {day}."
  skipped_between: "Salterò {alarms} da {day} a {last}."
  skipped_until: "Salterò {alarms} fino a {day}."
  unskipped: "Non salterò più {alarms}."
  nothing_skipped: Non sto saltando nulla.
  cancelled: "Ho cancellato {alarms}."
  turned_off: "Ho disattivato {alarms}."

  # Ringing
  stopped: { one: Ho fermato la suoneria., other: "Ho fermato {count} suonerie." }
  snoozed: "Suonerà di nuovo tra {span}, {time}."
  nothing_ringing: Non sta suonando nulla.
  nothing_ringing_here: Qui non sta suonando nulla.

  # Readings
  no_devkit: Non è configurato nessun DevKit.
  unknown_devkit: "Non conosco nessun DevKit di nome {name}."
  devkit_offline: "{name} è offline."
  no_reading: "{name} non fornisce questa lettura."
  percent:
    zero: "allo {count} per cento"
    one: "all'{count} per cento"
    vowel: "all'{count} per cento"
    other: "al {count} per cento"
  gigabytes: "{count} gigabyte"
  celsius: { one: un grado Celsius, other: "{count} gradi Celsius" }
  fahrenheit: { one: un grado Fahrenheit, other: "{count} gradi Fahrenheit" }
  cpu: "La CPU di {name} è {percent}."
  memory: "{name} usa {used} di memoria su {total}."
  temperature: "{name} è a {degrees}, una temperatura {status}."
  status_running_cool: bassa
  status_comfortable: normale
  status_warm: un po' alta
  status_hot: alta
  status_very_hot: molto alta
  uptime: "{name} è in funzione da {span}."
  wifi: "{name} è {state}."
  wifi_named: "connesso alla rete Wi-Fi {ssid}"
  wifi_on: connesso al Wi-Fi
  wifi_off: disconnesso dal Wi-Fi
  disk: "Il disco di {name} è pieno {percent}, con {free} di spazio libero."
  healthy: "{name} funziona bene."
  unhealthy: "{name} richiede attenzione: {issues}."
  issue_high_temperature: la temperatura è troppo alta
  issue_low_memory: la memoria è quasi esaurita
  issue_disk_full: il disco è quasi pieno
  issue_under_voltage: l'alimentatore è troppo debole
  snapshot: "{name}: {parts}."
  snapshot_cpu: "CPU {percent}"
  snapshot_memory: "{available} di memoria disponibile"
  snapshot_disk: "disco pieno {percent}"

  # Notes
  noted: "Annotato: {text}"
  noted_privately: Annotato in privato.
  no_notes: Non hai nessuna nota.
  no_notes_about: "Non hai nessuna nota su «{search}»."
  quoted: «{text}»
  last_notes: { one: "La tua ultima nota: {notes}", other: "Le tue ultime {count} note: {notes}" }
  notes: { one: "Hai una nota: {notes}", other: "Hai {count} note: {notes}" }
  many_notes: "Hai {count} note. Le più recenti: {notes}"
  ask_delete_notes:
    one: "Vuoi cancellare la nota {note}?"
    other: "Vuoi cancellare {count} note?"
  deleted_notes: { one: "Ho cancellato la nota {note}.", other: "Ho cancellato {count} note." }

  # Requests that we cannot take
  not_understood: Mi dispiace, posso aiutarti solo con sveglie, promemoria, timer, note e questo DevKit.
  unknown_slot: "Il parametro {name} non esiste. Usa {names}."
  bad_slot: "Il parametro {name} non può avere quel valore."
