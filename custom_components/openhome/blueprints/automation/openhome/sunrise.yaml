blueprint:
  name: Sunrise before an alarm
  description: >-
    Brightens a light slowly before an OpenHome alarm rings. It follows skips and moves, ignores
    reminders, and stops if you turn the light off or cancel the alarm.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    light:
      name: Light
      selector:
        entity:
          filter:
            domain: light
    length:
      name: Length of the sunrise
      default: { hours: 0, minutes: 20, seconds: 0 }
      selector:
        duration:
    brightness:
      name: Final brightness
      default: 100
      selector:
        number: { min: 10, max: 100, unit_of_measurement: "%" }
    alarms:
      name: Alarms
      description: Leave this empty for every alarm.
      default: []
      selector:
        device:
          multiple: true
          entity: { integration: openhome, domain: time }
    latest:
      name: Only for alarms before
      default: "11:00:00"
      selector:
        time:

mode: single
max_exceeded: silent
variables:
  light: !input light
  brightness: !input brightness
  latest: !input latest
  steps: 20

triggers:
  - trigger: openhome.upcoming
    options:
      before: !input length
      alarms: !input alarms

conditions:
  - "{{ not trigger.message and as_datetime(trigger.due).time() < today_at(latest).time() }}"
  - "{{ not is_state(light, 'on') }}"

actions:
  - variables:
      pause: "{{ (as_timestamp(trigger.due) - as_timestamp(now())) / steps }}"
  - repeat:
      count: "{{ steps }}"
      sequence:
        - action: light.turn_on
          continue_on_error: true
          target:
            entity_id: !input light
          data:
            brightness_pct: "{{ [1, (brightness * (repeat.index / steps) ** 2) | round] | max }}"
        - delay: "{{ pause }}"
        - action: openhome.get_alarms
          response_variable: clock
        - if: >-
            {{ is_state(light, 'off') or not clock.alarms | selectattr('id', 'eq', trigger.alarm_id)
               | selectattr('next', 'eq', trigger.due) | list }}
          then:
            - stop: The sunrise is over or no longer wanted.
