<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln letra</numerusform>
            <numerusform>%Ln letras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln sala</numerusform>
            <numerusform>%Ln salas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln cara</numerusform>
            <numerusform>%Ln caras</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>De 1 a 7 letras. Quien la completa, pierde.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>Un PIN tiene de 4 a 8 cifras.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>Un cíclope</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>Se apartó un archivo dañado en la carpeta de datos.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>Un dado tiene de 1 a 11 caras.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>Una partida dura {mean} rondas de media, frente a {other} con el otro ajuste.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>Una partida dura {mean} rondas de media: la mitad no pasa de la ronda {median}, el 90&#xa0;% de la {most} y el 99&#xa0;% de la {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>Una copa de oro</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>Un caballo dorado sobre una nube</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>Una arpía</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>Una cornucopia</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>Una hidra</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>Una lira</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>Un minotauro</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>Un nombre no puede llevar cifras.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>Un nombre no puede llevar caracteres ocultos.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>Un nombre necesita de 2 a 8 caracteres.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>Una granada</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>Un tesoro te da de 5 a 10 PV. Algunas salas están vacías.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>La semilla va de 1 a 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>Una serpiente</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>Un diablillo</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>Un jabalí</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Acceso</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>Todo va bien. Los cambios se guardan al instante.</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>Las {count} partidas</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>Palabras permitidas</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>Iniciar siempre como quiosco</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>Un ánfora</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>Una sala vacía.</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>Cualquier final</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>Debe quedar al menos un juego activo.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>¡Mala suerte! Te quedaste sin fuerzas en la sala {number}.</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Mayor remontada</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Palabras bloqueadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Mayús.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>Opciones de llegar: {chance}</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>Gráficos (PNG)</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Elegir un PIN nuevo</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>Elige una clave secreta</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>Elige de 2 a 9999 salas.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>Elige tres dados.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>Rueda de cifrado</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>Taller de códigos</translation>
    </message>
    <message>
        <source>Click a game to watch it.</source>
        <translation>Pulsa una partida para verla.</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>Pulsa una palabra para quitarla.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>Haz clic o toca para seguir.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>¡Haz clic o toca y juega!</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>Cerrar el programa</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>Gente de las nubes jugando a los dados</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontada</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>Enhorabuena: has cruzado todas las salas.</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>No se pudo guardar: {cause}</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>Descifrar un mensaje</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>Idioma inicial</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dado {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>Cada letra tiene un número: A es 0, B es 1, y así.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>Cifrar</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>Cifrar un mensaje</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Introduce el PIN.</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>Todas las partidas (CSV)</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Destacar</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>Partida destacada</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>Los archivos van a la carpeta {name} de:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>PV finales</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>Partidas halladas (CSV)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>Juegos de iCumulus</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>Devolver una</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>Uvas de oro</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>PV al final</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>¿Cuánto dura una partida?</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>¿Cuántas salas?</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>¿Cuánto queda?</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>¿Cuánto se mueven las letras?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Tiempo de espera</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>En una ronda</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Quiosco</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>Última sala</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>Déjalo vacío para usar el texto original.</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Salir del quiosco</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>Mejor algo más amable.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Más largas</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>PV mínimos</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>Batalla de monstruos</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Más teclas</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>En la sala {number} acaban más recorridos que en ninguna otra: el {chance} del total.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>Más PV</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>Por los pelos</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Otra letra</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Otra página</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>No hay que dar la vuelta.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>Ninguna semilla da una partida así.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>Ninguna suma es más probable que {sum}: sale en el {chance} de las tiradas.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>Ni ganas ni pierdes.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Aún no ha pasado nada.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>Ahora introdúcelo otra vez.</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Recta numérica</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>De todos los que salen, cruzan las {rooms} salas: {chance}.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>De quienes lo intentan, llegan: {chance}.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Abre la puerta</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>Abre las puertas. ¿Llegarás al final?</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>Tu número de la suerte</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>Elige tres dados</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>Jugando todas las partidas posibles…</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>Llega al final antes de quedarte sin puntos de vida (PV).</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>¿Empezamos?</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>Semillas reales</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>Quitar la partida destacada</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Quitar {word}</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Informe (PDF)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tira los dados</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>Sala en la que cae el héroe</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>Sala {number} de {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>Una vuelta: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronda {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Ejemplo</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>Se guardó %Ln archivo.</numerusform>
            <numerusform>Se guardaron %Ln archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Ver el final</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Semilla {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más cortas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>Algunos monstruos dan experiencia (XP). Cada XP para 1 PV de cada golpe posterior.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>Personal: elige un PIN</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>Personal: guardar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>Abrir el quiosco al iniciar sesión</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>Siguen en pie</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>¿Sigues ahí?</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>Palabras sugeridas</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>Suma de tres dados</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sumas</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>Tablas (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>Tomar una letra</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>Ese PIN no es correcto.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>Demasiado largo: %Ln carácter como máximo.</numerusform>
            <numerusform>Demasiado largo: %Ln caracteres como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>Saldría algo grosero. Prueba otra clave.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>La Máquina pierde. ¡Ganas!</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>Letras de la Máquina</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>No se pudo leer el PIN. Para fijarlo, ejecuta:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>El pueblo de las nubes es inventado, pero el cifrado es real. Giovan Battista Bellaso lo describió en 1553. Más tarde tomó el nombre de Blaise de Vigenère.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>La carpeta de datos es de solo lectura. No se guarda nada.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>El disco está lleno. No se guarda nada.</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>El mensaje oculto</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>La clave no puede ser más larga que la palabra.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>La clave necesita al menos una letra.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>La clave se repite hasta ser tan larga como la palabra.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>La leyenda</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La lista está vacía.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>La palabra de quien pierde se vuelve un código.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>Los ajustes más jugados</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Los números</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>El resultado es {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>La misma clave convierte el código en palabras.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>Datos de una versión más nueva. No se guarda nada.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>El sistema lo rechazó: {cause}</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>Gana el templo</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>No coinciden. Empieza de nuevo.</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>La palabra necesita de 1 a 7 letras.</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>Cuentan que los iCumulus vivían en las nubes y montaban caballos de viento.

En las noches serenas se jugaban letras a los dados. La palabra de quien perdía se cifraba, para que ninguna tormenta la leyera.

Los más valientes cruzaban el templo del cielo, donde tras cada puerta podía esperar un monstruo o un tesoro.</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>Tres guijarros siempre empatan. Cambia uno.</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>Tira los dados. ¡No formes la palabra!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Demasiados fallos. Espera %Ln segundo.</numerusform>
            <numerusform>Demasiados fallos. Espera %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>Transcripción (texto)</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>Escribe de 2 a 8 letras o elige un nombre.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>Escribe el código secreto</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>Usa solo las cifras del 0 al 9.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>Usa solo letras de la A a la Z, sin tildes ni ñ.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Texto de bienvenida</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>Lo que es cierto</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>¿Qué espera tras la puerta?</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>¿Dónde caen los héroes?</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>¿Qué sumas salen?</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>¿Con qué palabra jugamos?</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>¿Quién llega al final?</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>Quien reúne toda la palabra pierde. Luego la palabra se vuelve un código secreto.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>Llegan al final con semillas reales: {real}; con azar ideal: {ideal}.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>Con {letters}: cerca de {rounds}, {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>Escribe tu mensaje</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>La XP para {points}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>Tienes {count}</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>¡Lo lograste!</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>Empiezas con 50 puntos de vida (PV). Cruza todas las salas antes de que se agoten.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>Tomas una letra en el {take} de las rondas, y en el {give} puedes devolver una.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>Tú, la Máquina y el Árbitro tiran tres dados cada uno y los suman.</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>Opciones de ganar: {chance}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>Tus letras</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>Tu código secreto</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>unos segundos</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>remontada de %Ln letra</numerusform>
            <numerusform>remontada de %Ln letras</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>devolvió la {letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>medio minuto</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>mínimo {lowest} PV, final {last} PV</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>sin letras</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>más del {value}&#xa0;%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>tomó la {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>menos del {value}&#xa0;%</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>la {letter} fue y volvió</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>Esta vez pierde {name}</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}: menos</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: más</translation>
    </message>
    <message>
        <source>{points} HP</source>
        <translation>{points} PV</translation>
    </message>
    <message>
        <source>{points} XP</source>
        <translation>{points} XP</translation>
    </message>
    <message>
        <source>{value}%</source>
        <translation>{value}&#xa0;%</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>Según las primeras {exact} salas, cruzan las {rooms}: {chance}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>{value}&#xa0;% como mucho</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>Los números, para visitantes</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>Aún no hay PIN: cualquiera puede entrar. Elige uno en Quiosco.</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>¿Qué clave se usó?</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in 30 days. See Health, under Kiosk.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stage(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>+{points} HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 to 5 letters. Whoever spells it loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 rooms in 10 hold a prize of 5 to 10 HP. 1 in 10 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 rooms in 10 hold a monster. It hits for 10 to 30 HP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bullseye gives a letter back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die has 4 to 11 sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full rack loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hero has {health} HP, and a monster takes {least} to {most}. How many monsters, at the least, can end the walk?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is 0, so it hides nothing. Try another key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A keyboard is three rows of at most {most} keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language’s code has two or three letters, such as pl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter came, and went back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list holds at most {most} words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A locked door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message needs 1 to 30 letters or spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monster takes HP, but drops gold. Each XP blocks 1 HP of every later blow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player whose sum beats the Mediator’s gives a letter back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space counts as {position}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thousand games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: no letter moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A visit may be a group. It runs from the first press to the idle reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word needs at least one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above zero, real games end sooner than ideal ones; the widest gap is {gap} of all games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Access choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {rooms} rooms, {standing} still stand, with {mean} HP on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the Oracle, best play wins {best} of games. Always keeping wins {idle}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always taking the open door brings {blind} on average. The best choices bring {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unclean stop is most often a power cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0 HP, all your gold is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one language must stay on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At login, another copy or data folder starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up and restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck cost you {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beat the Mediator: give one back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better than {count} of 10 games here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both players have the same dice and rules. Who is likelier to win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break this code. Its key is one letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring home as much gold as you can!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the key to {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullseye!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance and codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of falling: {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: {title}. The arrow keys read its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a text, CSV or xlsx file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from 3 to 10 stages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the file named {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the sheet that the translator filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cipher wheel (PDF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this PC’s visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to all open days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read {name}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not restore: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out both discs, and pin the small one onto the large one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged entries left out: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dial {dial}: left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dial {dial}: right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dial {dial}: {letter}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dial changes the letters of its own colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die is one whole game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shield marks where one walk ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each stage has two doors. How many paths lead through {stages} stages?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every A becomes the same letter. That pattern gives the word away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every choice you made was the best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every visit (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export texts and logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farther away takes a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished games beside the exact odds, without replays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {low} to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games of the legendary cloud people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with hints set no record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get close to the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the language’s name, in at most {most} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the name of a .ttf or .otf file beside the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go home in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go home to keep your gold, or go on for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold shows the exact odds. Chance to win: {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good and bad luck evened out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck gave you {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of all rooms hold a monster. How many do you expect in {rooms} rooms?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health: the last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits for {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, with {gold}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many dice the Oracle most often throws again in round 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many stages?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the cipher works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import texts and logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In how many different ways can the three dice fall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In stage {stage}, with no XP, if your HP and gold add up to {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its logo and language packs are too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep or throw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these exactly as they are, and no others: {fields}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your dice, or pick some up and throw them once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave only one picture in the folder: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out trial plays before this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level}: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like the Foal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock a message for a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked! Now let your friend try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log and health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower sum: take a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made on {date}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median visit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median visit: {visit}. Median game: {game}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, dice, word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither: each wins half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never go home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never suggested, since they or their first letters are rude: {words}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No font on this PC has the letter {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None was found here. Plug in the stick, and look again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now each A becomes a different letter. This is the Vigenère cipher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now three letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of 10 closed doors, 5 hide a monster. At 0 HP, all your gold is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One key letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One key letter is easy to break. Three are hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more door, or home with the gold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One room in ten is empty. What is the chance that a room holds a prize?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the kiosk is counted, open or closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open on this day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ouch! You take {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of order: visitors get a black screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCs: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page {page} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phew! You give back {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a door!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up dice to throw them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your dice. Hit the target!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays perfectly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in a stick with a backup in its {name} folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in a stick with other PCs’ copies to add them. Nothing counts twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pure luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put commas between several words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the text between straight quotation marks: &quot;like this&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real seeds give {mean} rounds a game, ideal dice {ideal}; you win {wins} of them, {errors} standard errors from half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival’s distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number}. The target is {sum}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds or rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that stay in English: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in one sentence what the chart shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skulls show your chance of falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide the bars onto the outlines: the usual letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So close! Keep your dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff games left out: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts and logo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts to take for {code}: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That dial is right now. Try the next one!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Computer gives back {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Computer takes {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Computer wins this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mediator’s dice set the target. Get your sum as close to it as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oracle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oracle brings home {gold} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oracle brought home {gold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best way to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best: {choice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are in pinyin, without tones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cipher stays in A to Z, so answers are spelt in those letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default language must be on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction must be ltr or rtl.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framed tile should be a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framed tile should be {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key turns the word into a secret code. It can be no longer than the word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {key} is {shift}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longer the key, the harder it is to break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player with the lower sum must take a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample game is the example from the original rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed decides all the luck: the same seed, the same game. You can leave it empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temple keeps its gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visits cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole word: {word}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word needs 2 to 5 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no words in {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no content in {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no setting named “{name}” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They stay stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PC: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PC’s clock says {day}, {time}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PC’s visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This backup is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This backup is from a newer version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level has no code to break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lock takes 1 to 3 key letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one is a surprise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the settings, texts and logo here. No visit is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This room is safe, but has no gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is translated twice, differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text must have no curly brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dice have {first}, {second} and {third} sides. What are their lowest and highest sums?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three key letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw all three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the {first} and the {second}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To encipher, read from the outside in. To decipher, read from the inside out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s best score!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s best: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trouble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the key letter under the outer A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the wheel until you can read the message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the language’s code: a new one such as pl, or one to correct such as de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclean stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 30 letters. Spaces count too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitor report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitors can choose among those that are ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way of playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is skill worth?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the chance that their sum is {sum}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the chance that two rooms both hold a monster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is your friend’s name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What skill is worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to save:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you could expect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you could expect from each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is the target?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column has the words? Write “Word” above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which language?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who will win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who will you play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever is farther away takes a letter. Whoever holds the whole word loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whoever takes %Ln letter(s) loses.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With a longer key, use its letters in turn, again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You broke the code! The key was {key}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You brought home {gold}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose: {choice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You could land here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had only {points} HP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep a 2 and a 3, and throw the third die again. What is the chance of a sum of 8?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play {count} games. How many do you win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won {wins}. You guessed {guess}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choices cost you {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choices last for this visit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choices were almost perfect!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your guess: {guess}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your rival’s choices gave you {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount} gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{before} + {gain} = {after} HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{before} − {damage} = {after} HP left. You gain 1 XP!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} heroes set out. How many get through?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{distance} away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first}–{last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}: Quick play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game}: Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{letter} is {position}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{lowest} and {highest}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{monster} hits for {points}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{monster} is too strong!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{monster} takes {points} HP, and drops {gold}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has more than {most} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has over {most} million pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is damaged, or is not PNG, JPEG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is damaged, or is not text, CSV or xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is larger than {most} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not a font.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not a language sheet: export one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is not plain text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} links to another picture. Save it as PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shows nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {held} of {all} letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{prize} gives you {points} HP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{prize}, worth {points} HP!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{series}: sample size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} (n = {count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{wins} got through. You guessed {guess}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not one of {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” can’t be used here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” has hidden characters in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is longer than {most} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not valid TOML: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is not 1 to {most} letters from A to Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−{points} HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language {code} is not offered: no font here has the letter {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A monster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Python and Qt {version} (LGPL 3).
Type: Cinzel, Atkinson Hyperlegible, Fira Sans, Noto Sans Arabic.
Icons: Font Awesome Free.

The exhibit uses no network. It counts games, and keeps nothing that you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters take more than prizes give, so a longer walk is harder to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Museum name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: {score} of {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tallest bars: {now}. Usually: {usual}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Foal wins this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Oracle wins this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is behind a door?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the open door does to your HP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your chance to win starts at one half. At the very worst it is {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} gives back {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes {letter}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
