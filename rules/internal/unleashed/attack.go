package unleashed

import (
	"github.com/muster/muster/rules/internal/combat"
	"github.com/muster/muster/rules/internal/tactics"
)

func describe(s *combat.Situation, plan *combat.Plan) { tactics.Describe(s, plan) }
