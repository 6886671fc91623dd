# What we say in French. The comments in en/replies.yaml explain each entry.
# "Heures" and "une" are written out, as voices misread "7 h 30" and "1 heure".

plurals:
  - { form: one, from: 1, to: 1 }
  - { form: under_two, from: 0, to: 1.99 }
decimal_mark: ","
hours: 24
weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
months:
  [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
small_words: [le, la, les, l, un, une, mon, ma, mes, notre, de, d, du, des, à, au, pour]
contractions:
  "de aujourd'hui": "d'aujourd'hui"
  "de hier": "d'hier"
  "de le ": "du "
  "de du ": "du "
  "de toutes les ": "qui sonne toutes les "
  "à le ": "au "
  "jusqu'à le ": "jusqu'au "

regions: {}

texts:
  # Lists
  list_separator: ", "
  list_and: "{most} et {last}"
  list_or: "{most} ou {last}"
  list_more: "{count} de plus"

  # Times and days
  am: ""
  pm: ""
  time:
    one: "une heure {minute}"
    under_two: "{hour} heure {minute}"
    other: "{hour} heures {minute}"
  time_whole: { one: une heure, under_two: "{hour} heure", other: "{hour} heures" }
  today: aujourd'hui
  tomorrow: demain
  yesterday: hier
  weekday: "{weekday}"
  date: { one: "le {weekday} 1er {month}", other: "le {weekday} {day} {month}" }
  date_with_year:
    one: "le {weekday} 1er {month} {year}"
    other: "le {weekday} {day} {month} {year}"
  moment: "{day} à {time}"
  seconds: { one: une seconde, under_two: "{count} seconde", other: "{count} secondes" }
  minutes: { one: une minute, other: "{count} minutes" }
  hours: { one: une heure, other: "{count} heures" }
  days: { one: un jour, other: "{count} jours" }
  coming: "{moment}, dans {span}"

  # Repeats
  daily: "tous les jours"
  on_weekdays: "du lundi au vendredi"
  on_weekends: "le week-end"
  weekly: "chaque {weekdays}"
  monthly: { one: "le 1er de chaque mois", other: "le {day} de chaque mois" }
  every_days: { one: "tous les jours", other: "tous les {count} jours" }
  rule: "{days} {time}"
  at_time: "à {time}"
  at_sunrise: au lever du soleil
  before_sunrise: "{span} avant le lever du soleil"
  after_sunrise: "{span} après le lever du soleil"
  at_sunset: au coucher du soleil
  before_sunset: "{span} avant le coucher du soleil"
  after_sunset: "{span} après le coucher du soleil"
  within_hours: "{every} entre {time} et {end}"
  every_weeks: "le {weekdays} toutes les {count} semaines"
  shift_cycle: "{on} de travail puis {off} de repos"
  every_months: { one: "{days} de chaque mois", other: "{days} tous les {count} mois" }
  every_years:
    one: "{days} en {months} chaque année"
    other: "{days} en {months} tous les {count} ans"
  in_months: "{days} en {months}"
  monthday: { one: "le 1er", other: "le {count}" }
  last_day: le dernier jour
  own_rule: selon son propre calendrier
  first_weekday: "le premier {weekday}"
  second_weekday: "le deuxième {weekday}"
  third_weekday: "le troisième {weekday}"
  fourth_weekday: "le quatrième {weekday}"
  fifth_weekday: "le cinquième {weekday}"
  last_weekday: "le dernier {weekday}"
  every_seconds: { one: toutes les secondes, other: "toutes les {count} secondes" }
  every_minutes: { one: toutes les minutes, other: "toutes les {count} minutes" }
  every_hours: { one: toutes les heures, other: "toutes les {count} heures" }
  until: "{rule} jusqu'à {day}"

  # One alarm among others
  named: "{when} ({name})"
  placed: "{when} sur {speakers}"
  state_ringing: "{entry} (en train de sonner)"
  state_snoozed: "{entry} (resonne à {time})"
  state_skipped: "{entry} (sonnerie ignorée)"
  state_disabled: "{entry} (sonnerie désactivée)"
  state_next: "{entry} (prochaine sonnerie {moment})"
  the_alarm: "l'alarme de {entry}"
  the_reminder: "le rappel de {entry}"
  some_alarm: { one: une alarme, other: "{count} alarmes" }
  some_reminder: { one: un rappel, other: "{count} rappels" }
  plain_reminder: Voici votre rappel.
  plain_timer: Minuteur

  # Setting
  set_alarm: "Alarme réglée pour {entry}, dans {span}."
  set_reminder: "Rappel programmé pour {entry}, dans {span}."
  set_repeating_alarm: "Alarme réglée {entry}."
  set_repeating_reminder: "Rappel programmé {entry}."
  already_set: "Vous avez déjà {alarm}."
  rings_next: "Prochaine sonnerie {coming}."
  rings_again: "Prochaine sonnerie {coming}."
  rings_in: "Sonnerie dans {span}."
  rings_no_more: Aucune autre sonnerie n'est prévue.
  no_speaker_there: "Il n'y a pas de haut-parleur pour {place}, je n'ai donc rien programmé."
  unknown_place: "Je ne connais aucune pièce ni aucun haut-parleur appelé {place}."
  no_speaker: Aucun haut-parleur n'est prévu, vous n'entendrez donc rien.
  offline_may_not_ring:
    one: "{speakers} est hors ligne et risque de ne pas sonner."
    other: "{speakers} sont hors ligne et risquent de ne pas sonner."
  offline_may_ring:
    one: "{speakers} est hors ligne et risque de sonner comme avant."
    other: "{speakers} sont hors ligne et risquent de sonner comme avant."

  # Questions
  ask_no_time: Pour quelle heure ?
  ask_new_time: Quelle est la nouvelle heure ?
  ask_unclear_time: Je n'ai pas compris l'heure. Pouvez-vous la répéter ?
  ask_other_zone: Je ne connais que l'heure de la maison. Quelle heure sera-t-il ici ?
  ask_several_times: Une seule heure à la fois, s'il vous plaît. Laquelle d'abord ?
  ask_past: Cette heure est déjà passée. Quand faut-il sonner ?
  ask_negated: Je n'ai rien programmé. Quelle heure préférez-vous ?
  ask_unsupported_repeat: Cette répétition n'est pas possible. Quels jours faut-il sonner ?
  ask_no_text: Que dois-je noter ?
  ask_left_over: "Je n'ai pas compris « {words} », donc je n'ai rien changé. Pouvez-vous le dire autrement ?"
  ask_which: "Vous voulez dire {options} ?"
  ask_cancel: "Voulez-vous supprimer {alarms} ?"
  ask_turn_off: "Voulez-vous désactiver {alarms} ?"
  ask_not_ringing: "Rien ne sonne ici. {question}"
  ask_stop_snoozed: "Rien ne sonne. Voulez-vous arrêter {alarms} ?"
  unchanged: D'accord, je n'ai rien changé.
  ask_skip: "Voulez-vous sauter {alarms} ?"
  other_rooms: "Cela concerne {rooms}."
  undone: C'est revenu comme avant.
  undone_note: Les notes sont revenues comme avant.

  # Asking about alarms
  none_alarm: Vous n'avez aucune alarme.
  none_reminder: Vous n'avez aucun rappel.
  no_match_alarm: Aucune de vos alarmes ne correspond.
  no_match_reminder: Aucun de vos rappels ne correspond.
  none_on_day_alarm: "Vous n'avez aucune alarme pour {day}."
  none_on_day_reminder: "Vous n'avez aucun rappel pour {day}."
  none_coming: Aucune sonnerie n'est prévue.
  count: "Vous avez {some}."
  listing: "Vous avez {some} : {entries}."
  next_alarm: "Votre prochaine alarme sonne {entry}, dans {span}."
  next_reminder: "Votre prochain rappel est prévu {entry}, dans {span}."
  time_left: "Il reste {span} avant {alarm}."
  none_missed: Vous n'avez rien manqué.
  missed: "Vous avez manqué {some} : {entries}."

  # Changing, skipping and cancelling
  changed: "C'est modifié : {entry}."
  changed_once: "Pour cette fois seulement, ce sera {coming}."
  changed_some: "Modifié pour ces jours seulement, d'abord {coming}."
  dropped:
    one: "Une sonnerie sautée ou déplacée ne s'applique plus."
    other: "{count} sonneries sautées ou déplacées ne s'appliquent plus."
  taken_back: "C'est annulé pour {alarms}."
  changed_several: "J'ai modifié {alarms}."
  turned_on: "J'ai activé {alarms}."
  repeats_so_no_date: Cette sonnerie se répète, je n'ai donc rien changé. Indiquez d'autres jours de la semaine, ou programmez-en une autre.
  skipped: "Je saute {alarms}."
  skipped_on: "Je saute {alarms} pour {day}."
  skipped_between: "Je suspends {alarms} de {day} à {last}."
  skipped_until: "Je suspends {alarms} jusqu'à {day}."
  unskipped: "J'ai rétabli {alarms}."
  nothing_skipped: Aucune sonnerie n'est suspendue.
  cancelled: "J'ai supprimé {alarms}."
  turned_off: "J'ai désactivé {alarms}."

  # Ringing
  stopped: { one: C'est arrêté., other: "J'ai arrêté les {count} sonneries." }
  snoozed: "Nouvelle sonnerie dans {span}, à {time}."
  nothing_ringing: Rien ne sonne.
  nothing_ringing_here: Rien ne sonne ici.

  # Readings
  no_devkit: Aucun DevKit n'est configuré.
  unknown_devkit: "Je ne connais aucun DevKit appelé {name}."
  devkit_offline: "{name} est hors ligne."
  no_reading: "{name} ne fournit pas cette mesure."
  percent: "{count} pour cent"
  gigabytes: { one: un gigaoctet, under_two: "{count} gigaoctet", other: "{count} gigaoctets" }
  celsius:
    one: un degré Celsius
    under_two: "{count} degré Celsius"
    other: "{count} degrés Celsius"
  fahrenheit:
    one: un degré Fahrenheit
    under_two: "{count} degré Fahrenheit"
    other: "{count} degrés Fahrenheit"
  cpu: "{name} utilise son processeur à {percent}."
  memory: "{name} utilise {used} de mémoire sur {total}."
  temperature: "{name} est à {degrees}, {status}."
  status_running_cool: c'est frais
  status_comfortable: c'est normal
  status_warm: c'est un peu chaud
  status_hot: c'est chaud
  status_very_hot: c'est très chaud
  uptime: "{name} fonctionne depuis {span}."
  wifi: "{name} est {state}."
  wifi_named: "connecté au réseau Wi-Fi {ssid}"
  wifi_on: connecté au Wi-Fi
  wifi_off: déconnecté du Wi-Fi
  disk: "{name} a un disque plein à {percent}, il reste {free}."
  healthy: "{name} fonctionne bien."
  unhealthy: "{name} demande votre attention : {issues}."
  issue_high_temperature: la température est trop élevée
  issue_low_memory: la mémoire est presque saturée
  issue_disk_full: le disque est presque plein
  issue_under_voltage: l'alimentation est trop faible
  snapshot: "{name} : {parts}."
  snapshot_cpu: "processeur à {percent}"
  snapshot_memory: "{available} de mémoire disponible"
  snapshot_disk: "disque plein à {percent}"

  # Notes
  noted: "C'est noté : {text}"
  noted_privately: C'est noté, en privé.
  no_notes: Vous n'avez aucune note.
  no_notes_about: "Vous n'avez aucune note qui mentionne « {search} »."
  quoted: « {text} »
  last_notes:
    one: "Votre dernière note : {notes}"
    other: "Vos {count} dernières notes : {notes}"
  notes: { one: "Vous avez une note : {notes}", other: "Vous avez {count} notes : {notes}" }
  many_notes: "Vous avez {count} notes. Les plus récentes : {notes}"
  ask_delete_notes:
    one: "Voulez-vous supprimer la note {note} ?"
    other: "Voulez-vous supprimer {count} notes ?"
  deleted_notes: { one: "J'ai supprimé la note {note}.", other: "J'ai supprimé {count} notes." }

  # Requests that we cannot take
  not_understood: Désolé, je ne m'occupe que des alarmes, des rappels, des minuteurs, des notes et de ce DevKit.
  unknown_slot: "Le paramètre {name} n'existe pas. Utilisez {names}."
  bad_slot: "Le paramètre {name} ne peut pas avoir cette valeur."
