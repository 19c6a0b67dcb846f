package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/jonboulle/clockwork"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/links"
	"github.com/muster/muster/league/joining"
)

type recoverCommand struct {
	databaseFlag
	Email   string `required:"" help:"The address of a staff account, or one that a player has given."`
	BaseURL string `env:"MUSTER_BASE_URL" default:"http://127.0.0.1:8080" placeholder:"URL" help:"The address at which the server is reached (${default})."`
}

func (c *recoverCommand) Run(ctx context.Context, out *console) (err error) {
	base, err := links.Parse(c.BaseURL)
	if err != nil {
		return err
	}
	db, err := database.Open(ctx, c.Database, clockwork.NewRealClock())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	made, err := joining.New(db, base).OperatorRecovery(ctx, c.Email)
	for _, link := range made {
		purpose := "New password for " + link.Email
		if link.Person != nil {
			purpose = "Private link of " + link.Person.Name + " at " + link.Person.StoreName
		}
		if _, err := fmt.Fprintf(out.stdout, "%s (works once, within a day):\n%s\n", purpose, link.URL); err != nil {
			return err
		}
	}
	return err
}
