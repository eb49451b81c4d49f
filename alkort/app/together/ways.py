"""Until the route names the form."""

from alkort.app.together.form import PlayTogether

Ways = PlayTogether
