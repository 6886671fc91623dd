blueprint:
  name: Speak on a DevKit when a condition holds
  description: Checks a condition every minute, and has a DevKit say a message while it holds.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    condition:
      name: Condition
      selector:
        condition:
    message:
      name: Message
      selector:
        text:
    devkit:
      name: DevKit
      selector:
        entity:
          filter: { integration: openhome, domain: media_player }
    voice:
      name: Voice
      selector:
        entity:
          filter:
            domain: tts
    rest:
      name: Time until it is said again
      default: { hours: 1, minutes: 0, seconds: 0 }
      selector:
        duration:

mode: single
max_exceeded: silent

triggers:
  - trigger: time_pattern
    minutes: "*"

conditions: !input condition

actions:
  - action: tts.speak
    target:
      entity_id: !input voice
    data:
      media_player_entity_id: !input devkit
      message: !input message
  - delay: !input rest
