package server

import (
	"net"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func card(name, address string) networkInterface {
	return networkInterface{name: name, flags: net.FlagUp | net.FlagRunning, address: netip.MustParseAddr(address)}
}

func having(cards ...networkInterface) func() ([]networkInterface, error) {
	return func() ([]networkInterface, error) { return cards, nil }
}

func TestTheFlagsDecideWhereToListenAndWhatLinksName(t *testing.T) {
	for _, test := range []struct {
		config Config
		want   place
	}{
		{Config{Listen: "127.0.0.1:8080"}, place{"127.0.0.1:8080", "127.0.0.1"}},
		{Config{Listen: "9000"}, place{"127.0.0.1:9000", "127.0.0.1"}},
		{Config{Listen: "[::1]:80"}, place{"[::1]:80", "::1"}},
		{Config{Listen: ":8080"}, place{":8080", "localhost"}},
		{Config{Listen: "0.0.0.0:8080"}, place{"0.0.0.0:8080", "localhost"}},
		{Config{Listen: "127.0.0.1:8080", LAN: true}, place{":8080", "192.168.1.20"}},
		{Config{Listen: "10.0.0.5:8080", LAN: true}, place{"10.0.0.5:8080", "10.0.0.5"}},
		{Config{Listen: "localhost:80", LAN: true, BaseURL: "http://till.local"}, place{listen: ":80"}},
	} {
		got, err := choosePlace(test.config, having(card("wlan0", "192.168.1.20")))
		require.NoError(t, err)
		assert.Equal(t, test.want, got, test.config.Listen)
	}
}

func TestTheLANAddressIsTheOneThatAPhoneCanReach(t *testing.T) {
	unplugged := card("eth1", "192.168.9.9")
	unplugged.flags = net.FlagUp
	useless := func() []networkInterface {
		return []networkInterface{card("lo", "127.0.0.1"), card("eth2", "169.254.3.4"), card("wlan0", "fe80::1"), unplugged}
	}
	_, err := lanAddress(having(useless()...))
	assert.ErrorContains(t, err, "no local network")

	address, err := lanAddress(having(append(useless(),
		card("docker0", "172.17.0.1"), card("vEthernet (WSL)", "172.20.0.1"), card("eth0", "203.0.113.7"), card("Wi-Fi", "192.168.1.20"))...))
	require.NoError(t, err)
	assert.Equal(t, "192.168.1.20", address)
}

func TestThisComputersInterfacesIncludeLoopback(t *testing.T) {
	found, err := localInterfaces()
	require.NoError(t, err)
	var addresses []string
	for _, each := range found {
		addresses = append(addresses, each.address.String())
	}
	assert.Contains(t, addresses, "127.0.0.1")
}
