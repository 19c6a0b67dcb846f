package server

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// networkInterface is one address of one of this computer's interfaces.
type networkInterface struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// virtualNames begin the names of interfaces that lead to containers, virtual
// machines and tunnels, where no phone is.
var virtualNames = []string{
	"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "cni", "podman", "lxc", "lxd",
	"bridge", "tun", "tap", "utun", "wg", "tailscale", "zt",
}

// lanAddress returns the address that a phone on the same network is likeliest to reach.
func lanAddress(interfaces func() ([]networkInterface, error)) (string, error) {
	candidates, err := interfaces()
	if err != nil {
		return "", fmt.Errorf("list this computer's networks: %w", err)
	}
	candidates = slices.DeleteFunc(candidates, func(i networkInterface) bool {
		return i.flags&net.FlagRunning == 0 || !i.address.Is4() || !i.address.IsGlobalUnicast()
	})
	if len(candidates) == 0 {
		return "", fmt.Errorf("--lan %w: connect this computer to one, or name its address with --base-url", ErrNoNetwork)
	}
	return slices.MinFunc(candidates, func(a, b networkInterface) int { return a.doubt() - b.doubt() }).address.String(), nil
}

// doubt is lowest for a private address on a real network card.
func (i networkInterface) doubt() int {
	doubt := 0
	name := strings.ToLower(i.name)
	if i.flags&net.FlagPointToPoint != 0 || slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(name, start) }) {
		doubt += 2
	}
	if !i.address.IsPrivate() {
		doubt++
	}
	return doubt
}

// localInterfaces asks the operating system, and sends nothing over any network.
func localInterfaces() ([]networkInterface, error) {
	all, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var found []networkInterface
	for _, each := range all {
		addresses, err := each.Addrs()
		if err != nil {
			return nil, err
		}
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, networkInterface{name: each.Name, flags: each.Flags, address: network.Addr()})
			}
		}
	}
	return found, nil
}
