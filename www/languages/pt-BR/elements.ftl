elements-play-again = Jogar de novo
elements-coach = Tutor

elements-printed-part = Estes são os primeiros { $printed } de { $total } números.

elements-saved-move-illegal = Não foi possível abrir a partida salva, porque a jogada { $move } não é permitida aqui.
elements-saved-move-unreadable = Não foi possível abrir a partida salva, porque a jogada { $move } não pôde ser lida.

elements-unknown-control = O campo “controls” do elemento aceita { $choices }, por isso “{ $text }” foi ignorado.
elements-no-such-board = O campo “for” do elemento precisa ser o id de um tabuleiro, e nenhum tabuleiro tem o id “{ $id }”.
elements-view-does-not-apply = “{ $view }” não se aplica a este jogo.
