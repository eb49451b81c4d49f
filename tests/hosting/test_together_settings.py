import re

import pytest

from tools.site.folder import BuildError, SiteFolder
from tools.site.headers import headers_file
from tools.site.together import add_together, ice_servers, relays, with_relays


def allowed():
    return re.search("connect-src ([^;]*)", with_relays(headers_file()))[1].split()


def test_the_policy_opens_to_the_relays_named_and_no_others(monkeypatch):
    monkeypatch.setenv("ALKORT_RELAYS", " wss://Relay.example/nostr, ws://127.0.0.1:7000,")
    assert relays() == ["wss://Relay.example/nostr", "ws://127.0.0.1:7000"]
    assert allowed() == ["'self'", "wss://relay.example", "ws://127.0.0.1:7000"]


def test_without_a_setting_the_relays_are_those_in_netlifys_policy(monkeypatch):
    monkeypatch.delenv("ALKORT_RELAYS")
    assert with_relays(headers_file()) == headers_file()
    assert relays() == allowed()[1:] != []


def test_off_leaves_out_the_script_and_closes_the_policy(monkeypatch):
    monkeypatch.setenv("ALKORT_RELAYS", "off")
    add_together(site := SiteFolder())
    assert (site.files, allowed()) == ({}, ["'self'"])


@pytest.mark.parametrize(
    "setting", ["relay.example", "https://relay.example", "wss://a;script-src", "wss://*"]
)
def test_a_bad_relay_is_named(monkeypatch, setting):
    monkeypatch.setenv("ALKORT_RELAYS", setting)
    with pytest.raises(BuildError, match=re.escape(repr(setting))):
        relays()


def test_a_deploy_from_git_is_stopped_if_its_policy_would_block_a_relay(monkeypatch):
    monkeypatch.setenv("NETLIFY", "true")
    with pytest.raises(BuildError, match=r"netlify\.toml"):
        relays()


def test_ice_servers_may_be_none_or_the_owners(monkeypatch):
    assert ice_servers() == []
    monkeypatch.setenv(
        "ALKORT_ICE_SERVERS", '[{"urls": ["turns:t.example"], "username": "a", "credential": "b"}]'
    )
    assert ice_servers()[0]["urls"] == ["turns:t.example"]


@pytest.mark.parametrize("setting", ["stun:a", "{}", '["stun:a"]', '[{"urls": "a"}]', '[{"urls": "turn:a"}]'])
def test_bad_ice_servers_stop_the_build(monkeypatch, setting):
    monkeypatch.setenv("ALKORT_ICE_SERVERS", setting)
    with pytest.raises(BuildError, match="ALKORT_ICE_SERVERS"):
        ice_servers()
