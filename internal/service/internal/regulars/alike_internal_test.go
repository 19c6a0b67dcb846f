package regulars

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/internal/model"
)

func TestANameFindsThoseWhoMayBearIt(t *testing.T) {
	x, _ := indexOf([]model.Person{
		{ID: "kerr", Name: "Sam Kerr"}, {ID: "jones", Name: "Sam Jones", Email: "sj@example.com"}, {ID: "zoe", Name: "Zoë O'Neil"},
		{ID: "john", Name: "John Smith"}, {ID: "one", Name: "Table 1"}, {ID: "dice", Name: "🎲"}, {ID: "part", Name: "Smudger", WholeID: new("john")},
	})
	for _, c := range []struct {
		name, email string
		want        []string
	}{
		{name: "sam  KERR", want: []string{"kerr"}},
		{name: "Kerr, Sam", want: []string{"kerr"}},
		{name: "Sam", want: []string{"kerr", "jones"}},
		{name: "Sam K.", want: []string{"kerr"}},
		{name: "Samuel Kerr", want: []string{"kerr"}},
		{name: "Sam Kerr", email: "sj@example.com", want: []string{"jones", "kerr"}},
		{name: "Zoe O’Neil", want: []string{"zoe"}},
		{name: "Jon Smith", want: []string{"john"}},
		{name: "John Smtih", want: []string{"john"}},
		{name: "Smudger", want: []string{"john"}},
		{name: "🎲", want: []string{"dice"}},
		{name: "Jane Smith"},
		{name: "Pam Kerr"},
		{name: "Table 12"},
		{name: "?"},
		{name: ""},
	} {
		var found []string
		for _, person := range x.Like(c.name, c.email) {
			found = append(found, person.ID)
		}
		assert.Equal(t, c.want, found, c.name)
	}
}
