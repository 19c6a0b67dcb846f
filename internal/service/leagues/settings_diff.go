package leagues

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/muster/muster/league"
)

// changedSettings returns the JSON names of the settings that differ, sorted.
// Going by the JSON means that a new setting cannot be forgotten here.
func changedSettings(before, after league.Settings) ([]string, error) {
	old, err := byName(before)
	if err != nil {
		return nil, err
	}
	fresh, err := byName(after)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(old)
	maps.Copy(all, fresh)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		return bytes.Equal(old[name], fresh[name])
	}), nil
}

// fixedAtStart returns those of the named settings that pairing round 1 fixes.
func fixedAtStart(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.Contains([]string{"format", "groups", "one_day", "ruleset", "round_length", "starts_at"}, name)
	})
}

func byName(settings league.Settings) (values map[string]json.RawMessage, err error) {
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(encoded, &values)
	return values, err
}
