# What we say in Dutch. The comments in en/replies.yaml explain each entry.

plurals:
  - { form: one, from: 1, to: 1 }
decimal_mark: ","
hours: 24
weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
months:
  [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
small_words: [de, het, een, mijn, onze, te, om, voor, van, aan, over]
contractions:
  "van op ": "van "
  "voor op ": "voor "
  "naar op ": "naar "

regions: {}

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} en {last}"
  list_or: "{most} of {last}"
  list_more: "nog {count}"

  # Times and days
  am: ""
  pm: ""
  time: "{hour}:{minute} uur"
  time_whole: "{hour} uur"
  today: vandaag
  tomorrow: morgen
  yesterday: gisteren
  weekday: "{weekday}"
  date: "{weekday} {day} {month}"
  date_with_year: "{weekday} {day} {month} {year}"
  moment: "{day} om {time}"
  seconds: { one: "{count} seconde", other: "{count} seconden" }
  minutes: { one: "{count} minuut", other: "{count} minuten" }
  hours: "{count} uur"
  days: { one: "{count} dag", other: "{count} dagen" }
  coming: "{moment}, over {span}"

  # Repeats
  daily: "elke dag"
  on_weekdays: "op werkdagen"
  on_weekends: "elk weekend"
  weekly: "elke {weekdays}"
  monthly: "elke {day}e van de maand"
  every_days: { one: "elke dag", other: "elke {count} dagen" }
  rule: "{days} {time}"
  at_time: "om {time}"
  at_sunrise: bij zonsopkomst
  before_sunrise: "{span} voor zonsopkomst"
  after_sunrise: "{span} na zonsopkomst"
  at_sunset: bij zonsondergang
  before_sunset: "{span} voor zonsondergang"
  after_sunset: "{span} na zonsondergang"
  within_hours: "{every} van {time} tot {end}"
  every_weeks: "elke {count} weken op {weekdays}"
  shift_cycle: "{on} op en {off} af"
  every_months: { one: "{days} van elke maand", other: "{days} elke {count} maanden" }
  every_years:
    one: "elk jaar {days} van {months}"
    other: "elke {count} jaar {days} van {months}"
  in_months: "{days} in {months}"
  monthday: "de {count}e"
  last_day: de laatste dag
  own_rule: een eigen schema
  first_weekday: "de eerste {weekday}"
  second_weekday: "de tweede {weekday}"
  third_weekday: "de derde {weekday}"
  fourth_weekday: "de vierde {weekday}"
  fifth_weekday: "de vijfde {weekday}"
  last_weekday: "de laatste {weekday}"
  every_seconds: { one: elke seconde, other: "elke {count} seconden" }
  every_minutes: { one: elke minuut, other: "elke {count} minuten" }
  every_hours: { one: elk uur, other: "elke {count} uur" }
  until: "{rule} tot en met {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} op {speakers}"
  state_ringing: "{entry} (gaat nu af)"
  state_snoozed: "{entry} (gesnoozed tot {time})"
  state_skipped: "{entry} (overgeslagen)"
  state_disabled: "{entry} (uit)"
  state_next: "{entry} (de volgende keer {moment})"
  the_alarm: "de wekker voor {entry}"
  the_reminder: "de herinnering voor {entry}"
  some_alarm: { one: één wekker, other: "{count} wekkers" }
  some_reminder: { one: één herinnering, other: "{count} herinneringen" }
  plain_reminder: Dit is je herinnering.
  plain_timer: Timer

  # Setting
  set_alarm: "Wekker gezet voor {entry}, over {span}."
  set_reminder: "Herinnering ingesteld voor {entry}, over {span}."
  set_repeating_alarm: "Wekker gezet voor {entry}."
  set_repeating_reminder: "Herinnering ingesteld voor {entry}."
  already_set: "Je hebt {alarm} al ingesteld."
  rings_next: "Hij gaat {coming}."
  rings_again: "De volgende keer is {coming}."
  rings_in: "Hij gaat over {span} af."
  rings_no_more: Hij gaat niet meer af.
  no_speaker_there: "{place} heeft geen speaker, dus ik heb niets ingesteld."
  unknown_place: "Ik ken geen ruimte of speaker met de naam {place}."
  no_speaker: Er is geen speaker voor, dus je zult niets horen.
  offline_may_not_ring:
    one: "{speakers} is offline, dus daar gaat hij misschien niet af."
    other: "{speakers} zijn offline, dus daar gaat hij misschien niet af."
  offline_may_ring:
    one: "{speakers} is offline, dus daar gaat hij misschien toch nog af."
    other: "{speakers} zijn offline, dus daar gaat hij misschien toch nog af."

  # Questions
  ask_no_time: Voor hoe laat?
  ask_new_time: Hoe laat moet het worden?
  ask_unclear_time: Ik heb de tijd niet verstaan. Hoe laat bedoel je?
  ask_other_zone: Ik ken alleen de tijd van thuis. Hoe laat is het dan hier?
  ask_several_times: Eén tijd tegelijk, graag. Welke wil je eerst?
  ask_past: Die tijd is al voorbij. Wanneer moet hij afgaan?
  ask_negated: Ik heb niets ingesteld. Hoe laat wil je dan wel?
  ask_unsupported_repeat: Zo kan ik het niet herhalen. Op welke dagen moet hij afgaan?
  ask_no_text: Wat moet ik noteren?
  ask_left_over: "Ik begreep “{words}” niet, dus ik heb niets veranderd. Kun je het anders zeggen?"
  ask_which: "Welke bedoel je: {options}?"
  ask_cancel: "Zal ik {alarms} verwijderen?"
  ask_turn_off: "Zal ik {alarms} uitzetten?"
  ask_not_ringing: "Hier gaat niets af. {question}"
  ask_stop_snoozed: "Er gaat niets af. Zal ik {alarms} stoppen?"
  unchanged: Oké, ik heb niets veranderd.
  ask_skip: "Zal ik {alarms} overslaan?"
  other_rooms: "Dat geldt voor {rooms}."
  undone: Ik heb dat ongedaan gemaakt.
  undone_note: Ik heb de laatste wijziging in de notities ongedaan gemaakt.

  # Asking about alarms
  none_alarm: Je hebt geen wekkers.
  none_reminder: Je hebt geen herinneringen.
  no_match_alarm: Zo'n wekker heb je niet.
  no_match_reminder: Zo'n herinnering heb je niet.
  none_on_day_alarm: "Je hebt geen wekker voor {day}."
  none_on_day_reminder: "Je hebt geen herinnering voor {day}."
  none_coming: Er staat niets gepland.
  count: "Je hebt {some}."
  listing: "Je hebt {some}: {entries}."
  next_alarm: "Je volgende wekker gaat {entry}, over {span}."
  next_reminder: "Je volgende herinnering is {entry}, over {span}."
  time_left: "Nog {span} tot {alarm}."
  none_missed: Je hebt niets gemist.
  missed: "Je hebt {some} gemist: {entries}."

  # Changing, skipping and cancelling
  changed: "Gewijzigd naar {entry}."
  changed_once: "Voor één keer verzet naar {coming}."
  changed_some: "Alleen op die dagen gewijzigd, voor het eerst {coming}."
  dropped:
    one: "Een overgeslagen of verzette keer geldt niet meer."
    other: "{count} overgeslagen of verzette keren gelden niet meer."
  taken_back: "Dat is teruggedraaid voor {alarms}."
  changed_several: "Ik heb {alarms} gewijzigd."
  turned_on: "Ik heb {alarms} aangezet."
  repeats_so_no_date: Die wordt herhaald, dus ik heb niets veranderd. Noem andere dagen van de week, of zet een nieuwe.
  skipped: "Ik sla {alarms} over."
  skipped_on: "Ik sla {alarms} {day} over."
  skipped_between: "Ik sla {alarms} over van {day} tot en met {last}."
  skipped_until: "Ik sla {alarms} over tot {day}."
  unskipped: "Ik sla {alarms} niet meer over."
  nothing_skipped: Er wordt niets overgeslagen.
  cancelled: "Ik heb {alarms} verwijderd."
  turned_off: "Ik heb {alarms} uitgezet."

  # Ringing
  stopped: { one: Gestopt., other: "Alle {count} gestopt." }
  snoozed: "Nog {span} snoozen, tot {time}."
  nothing_ringing: Er gaat niets af.
  nothing_ringing_here: Hier gaat niets af.

  # Readings
  no_devkit: Er is geen DevKit ingesteld.
  unknown_devkit: "Ik ken geen DevKit met de naam {name}."
  devkit_offline: "{name} is offline."
  no_reading: "{name} heeft die meetwaarde niet."
  percent: "{count} procent"
  gigabytes: "{count} gigabyte"
  celsius: { one: "{count} graad Celsius", other: "{count} graden Celsius" }
  fahrenheit: { one: "{count} graad Fahrenheit", other: "{count} graden Fahrenheit" }
  cpu: "De CPU van {name} is voor {percent} belast."
  memory: "{name} gebruikt {used} van de {total} geheugen."
  temperature: "{name} is met {degrees} {status}."
  status_running_cool: koel
  status_comfortable: op een prima temperatuur
  status_warm: warm
  status_hot: heet
  status_very_hot: erg heet
  uptime: "{name} staat al {span} aan."
  wifi: "{name} is {state}."
  wifi_named: "verbonden met het wifinetwerk {ssid}"
  wifi_on: verbonden met wifi
  wifi_off: niet verbonden met wifi
  disk: "De schijf van {name} is voor {percent} vol, er is nog {free} vrij."
  healthy: "Met {name} is alles in orde."
  unhealthy: "{name} heeft aandacht nodig: {issues}."
  issue_high_temperature: de temperatuur is te hoog
  issue_low_memory: het geheugen raakt op
  issue_disk_full: de schijf is bijna vol
  issue_under_voltage: de voeding is te zwak
  snapshot: "{name}: {parts}."
  snapshot_cpu: "CPU voor {percent} belast"
  snapshot_memory: "{available} geheugen beschikbaar"
  snapshot_disk: "schijf voor {percent} vol"

  # Notes
  noted: "Genoteerd: {text}"
  noted_privately: Privé genoteerd.
  no_notes: Je hebt geen notities.
  no_notes_about: "Je hebt geen notitie over {search}."
  quoted: “{text}”
  last_notes: { one: "Je laatste notitie: {notes}", other: "Je laatste {count} notities: {notes}" }
  notes: { one: "Je hebt één notitie: {notes}", other: "Je hebt {count} notities: {notes}" }
  many_notes: "Je hebt {count} notities. De nieuwste: {notes}"
  ask_delete_notes:
    one: "Zal ik de notitie {note} verwijderen?"
    other: "Zal ik {count} notities verwijderen?"
  deleted_notes:
    one: "Ik heb de notitie {note} verwijderd."
    other: "Ik heb {count} notities verwijderd."

  # Requests that we cannot take
  not_understood: Sorry, ik kan alleen helpen met wekkers, herinneringen, timers, notities en deze DevKit.
  unknown_slot: "Het slot {name} bestaat niet. Gebruik {names}."
  bad_slot: "Het slot {name} kan die waarde niet hebben."
