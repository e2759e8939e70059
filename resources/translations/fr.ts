<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>icumulus</name>
    <message numerus="yes">
        <source>%Ln letter(s)</source>
        <translation>
            <numerusform>%Ln lettre</numerusform>
            <numerusform>%Ln lettres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s)</source>
        <translation>
            <numerusform>%Ln salle</numerusform>
            <numerusform>%Ln salles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln side(s)</source>
        <translation>
            <numerusform>%Ln face</numerusform>
            <numerusform>%Ln faces</numerusform>
        </translation>
    </message>
    <message>
        <source>1 to 7 letters. Whoever spells it loses.</source>
        <translation>De 1 à 7 lettres. Qui le complète a perdu.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 8 digits.</source>
        <translation>Un code PIN a de 4 à 8 chiffres.</translation>
    </message>
    <message>
        <source>A cyclops</source>
        <translation>Un cyclope</translation>
    </message>
    <message>
        <source>A damaged store was set aside in the data folder.</source>
        <translation>Une base endommagée a été mise de côté.</translation>
    </message>
    <message>
        <source>A die has 1 to 11 sides.</source>
        <translation>Un dé a de 1 à 11 faces.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average, against {other} with the other set-up.</source>
        <translation>Une partie dure {mean} manches en moyenne, contre {other} avec l’autre réglage.</translation>
    </message>
    <message>
        <source>A game lasts {mean} rounds on average: half are over by round {median}, 90% by round {most} and 99% by round {nearly_all}.</source>
        <translation>Une partie dure {mean} manches en moyenne&#xa0;: la moitié en {median} au plus, 90&#xa0;% en {most} et 99&#xa0;% en {nearly_all}.</translation>
    </message>
    <message>
        <source>A golden cup</source>
        <translation>Une coupe d’or</translation>
    </message>
    <message>
        <source>A golden horse on a cloud</source>
        <translation>Un cheval d’or sur un nuage</translation>
    </message>
    <message>
        <source>A harpy</source>
        <translation>Une harpie</translation>
    </message>
    <message>
        <source>A horn of plenty</source>
        <translation>Une corne d’abondance</translation>
    </message>
    <message>
        <source>A hydra</source>
        <translation>Une hydre</translation>
    </message>
    <message>
        <source>A lyre</source>
        <translation>Une lyre</translation>
    </message>
    <message>
        <source>A minotaur</source>
        <translation>Un minotaure</translation>
    </message>
    <message>
        <source>A name can’t have digits in it.</source>
        <translation>Un nom ne peut pas contenir de chiffres.</translation>
    </message>
    <message>
        <source>A name can’t have hidden characters in it.</source>
        <translation>Un nom ne peut pas contenir de caractères cachés.</translation>
    </message>
    <message>
        <source>A name needs 2 to 8 characters.</source>
        <translation>Un nom doit avoir de 2 à 8 caractères.</translation>
    </message>
    <message>
        <source>A pomegranate</source>
        <translation>Une grenade</translation>
    </message>
    <message>
        <source>A prize gives you 5 to 10 HP. Some rooms are empty.</source>
        <translation>Un trésor te donne de 5 à 10 PV. Certaines salles sont vides.</translation>
    </message>
    <message>
        <source>A seed goes from 1 to 999999.</source>
        <translation>La graine va de 1 à 999999.</translation>
    </message>
    <message>
        <source>A serpent</source>
        <translation>Un serpent</translation>
    </message>
    <message>
        <source>A storm imp</source>
        <translation>Un diablotin</translation>
    </message>
    <message>
        <source>A wild boar</source>
        <translation>Un sanglier</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Confort</translation>
    </message>
    <message>
        <source>Add a word</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>All is well. Changes are saved at once.</source>
        <translation>Tout va bien. Chaque réglage est enregistré aussitôt.</translation>
    </message>
    <message>
        <source>All set</source>
        <translation>Tout est prêt</translation>
    </message>
    <message>
        <source>All {count} games</source>
        <translation>Les {count} parties</translation>
    </message>
    <message>
        <source>Allowed words</source>
        <translation>Mots autorisés</translation>
    </message>
    <message>
        <source>Always start as a kiosk</source>
        <translation>Toujours démarrer en mode borne</translation>
    </message>
    <message>
        <source>An amphora</source>
        <translation>Une amphore</translation>
    </message>
    <message>
        <source>An empty room.</source>
        <translation>Une salle vide.</translation>
    </message>
    <message>
        <source>Any ending</source>
        <translation>Toutes les fins</translation>
    </message>
    <message>
        <source>At least one game must stay on.</source>
        <translation>Au moins un jeu doit rester actif.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Bad luck! Your strength ran out in room {number}.</source>
        <translation>Dommage&#xa0;! Tes forces t’ont quitté dans la salle {number}.</translation>
    </message>
    <message>
        <source>Biggest comeback</source>
        <translation>Meilleure remontée</translation>
    </message>
    <message>
        <source>Blocked words</source>
        <translation>Mots bloqués</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Maj.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Chance to get through: {chance}</source>
        <translation>Chances d’arriver&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Charts (PNG)</source>
        <translation>Graphiques (PNG)</translation>
    </message>
    <message>
        <source>Choose a new PIN</source>
        <translation>Choisir un nouveau code PIN</translation>
    </message>
    <message>
        <source>Choose a secret key</source>
        <translation>Choisis une clé secrète</translation>
    </message>
    <message>
        <source>Choose from 2 to 9999 rooms.</source>
        <translation>Choisis de 2 à 9999 salles.</translation>
    </message>
    <message>
        <source>Choose three dice.</source>
        <translation>Choisis trois dés.</translation>
    </message>
    <message>
        <source>Cipher wheel</source>
        <translation>Roue de chiffrement</translation>
    </message>
    <message>
        <source>Cipher workshop</source>
        <translation>Atelier des codes</translation>
    </message>
    <message>
        <source>Click a game to watch it.</source>
        <translation>Clique sur une partie pour la regarder.</translation>
    </message>
    <message>
        <source>Click a word to remove it.</source>
        <translation>Cliquez sur un mot pour le retirer.</translation>
    </message>
    <message>
        <source>Click or touch anywhere to go on.</source>
        <translation>Clique ou touche l’écran pour continuer.</translation>
    </message>
    <message>
        <source>Click or touch to play</source>
        <translation>Clique ou touche, et joue&#xa0;!</translation>
    </message>
    <message>
        <source>Close the exhibit</source>
        <translation>Fermer le programme</translation>
    </message>
    <message>
        <source>Cloud people playing dice</source>
        <translation>Le peuple des nuages joue aux dés</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontée</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Congratulations: every room is behind you.</source>
        <translation>Bravo&#xa0;: toutes les salles sont derrière toi.</translation>
    </message>
    <message>
        <source>Could not save: {cause}</source>
        <translation>Enregistrement impossible&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Compte à rebours</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Decipher</source>
        <translation>Déchiffrer</translation>
    </message>
    <message>
        <source>Decipher a message</source>
        <translation>Déchiffrer un message</translation>
    </message>
    <message>
        <source>Default language</source>
        <translation>Langue par défaut</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Die {number}</source>
        <translation>Dé {number}</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Each letter has a number: A is 0, B is 1, and so on.</source>
        <translation>Chaque lettre a un numéro&#xa0;: A vaut 0, B vaut 1, etc.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Encipher</source>
        <translation>Chiffrer</translation>
    </message>
    <message>
        <source>Encipher a message</source>
        <translation>Chiffrer un message</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisissez le code PIN.</translation>
    </message>
    <message>
        <source>Every game (CSV)</source>
        <translation>Toutes les parties (CSV)</translation>
    </message>
    <message>
        <source>Exhibit</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>À la une</translation>
    </message>
    <message>
        <source>Featured game</source>
        <translation>Partie à la une</translation>
    </message>
    <message>
        <source>Files go into a folder named {name} in:</source>
        <translation>Les fichiers vont dans le dossier {name} de&#xa0;:</translation>
    </message>
    <message>
        <source>Final HP</source>
        <translation>PV finaux</translation>
    </message>
    <message>
        <source>Find a game</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>Found games (CSV)</source>
        <translation>Parties trouvées (CSV)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Games of iCumulus</source>
        <translation>Jeux des iCumulus</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>En rendre une</translation>
    </message>
    <message>
        <source>Golden grapes</source>
        <translation>Du raisin d’or</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>HP at the end</source>
        <translation>PV à la fin</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>How long is a game?</source>
        <translation>Combien dure une partie&#xa0;?</translation>
    </message>
    <message>
        <source>How many rooms?</source>
        <translation>Combien de salles&#xa0;?</translation>
    </message>
    <message>
        <source>How much is left?</source>
        <translation>Que reste-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>How often do letters move?</source>
        <translation>Les lettres bougent-elles souvent&#xa0;?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>Délai d’inactivité</translation>
    </message>
    <message>
        <source>In one round</source>
        <translation>En une manche</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Borne</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Last room</source>
        <translation>Dernière salle</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Leave it empty for the built-in text.</source>
        <translation>Laissez vide pour garder le texte d’origine.</translation>
    </message>
    <message>
        <source>Leave the kiosk</source>
        <translation>Quitter le mode borne</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins de mouvement</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Let’s pick something friendlier.</source>
        <translation>Choisissons quelque chose de plus gentil.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Plus longues</translation>
    </message>
    <message>
        <source>Lowest HP</source>
        <translation>PV au plus bas</translation>
    </message>
    <message>
        <source>Main screen</source>
        <translation>Écran principal</translation>
    </message>
    <message>
        <source>Mediator</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Monster Battle</source>
        <translation>Combat de monstres</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>More walks end in room {number} than in any other: {chance} of all.</source>
        <translation>C’est dans la salle {number} que l’on tombe le plus&#xa0;: {chance} de tous les parcours.</translation>
    </message>
    <message>
        <source>Most HP</source>
        <translation>Plus de PV</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Narrowest escape</source>
        <translation>De justesse</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next letter</source>
        <translation>Lettre suivante</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>No need to go round.</source>
        <translation>Pas de tour de roue.</translation>
    </message>
    <message>
        <source>No seed gives such a game.</source>
        <translation>Aucune graine ne donne une telle partie.</translation>
    </message>
    <message>
        <source>No sum is likelier than {sum}: it comes in {chance} of all throws.</source>
        <translation>Aucune somme n’est plus probable que {sum}&#xa0;: elle sort dans {chance} des lancers.</translation>
    </message>
    <message>
        <source>Nothing gained, nothing lost.</source>
        <translation>Rien de gagné, rien de perdu.</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Now enter it once more.</source>
        <translation>Saisissez-le une seconde fois.</translation>
    </message>
    <message>
        <source>Number line</source>
        <translation>Droite graduée</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observé</translation>
    </message>
    <message>
        <source>Of all who set out, {chance} get through {rooms} rooms.</source>
        <translation>Sur tous ceux qui partent, {chance} traversent {rooms} salles.</translation>
    </message>
    <message>
        <source>Of all who try, {chance} get through.</source>
        <translation>Sur tous ceux qui essaient, {chance} arrivent au bout.</translation>
    </message>
    <message>
        <source>Open the door</source>
        <translation>Ouvre la porte</translation>
    </message>
    <message>
        <source>Open the doors. Will you get through?</source>
        <translation>Ouvre les portes. Iras-tu au bout&#xa0;?</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Composant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Pick a lucky number: the seed</source>
        <translation>Ton nombre porte-bonheur</translation>
    </message>
    <message>
        <source>Pick three dice</source>
        <translation>Choisis trois dés</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Playing every possible game…</source>
        <translation>Toutes les parties possibles se jouent…</translation>
    </message>
    <message>
        <source>Reach the end before your hit points (HP) run out.</source>
        <translation>Arrive au bout avant d’épuiser tes points de vie (PV).</translation>
    </message>
    <message>
        <source>Ready?</source>
        <translation>On y va&#xa0;?</translation>
    </message>
    <message>
        <source>Real seeds</source>
        <translation>Graines réelles</translation>
    </message>
    <message>
        <source>Remove the featured game</source>
        <translation>Retirer la partie à la une</translation>
    </message>
    <message>
        <source>Remove {word}</source>
        <translation>Retirer {word}</translation>
    </message>
    <message>
        <source>Report (PDF)</source>
        <translation>Rapport (PDF)</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lance les dés</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Room in which the hero falls</source>
        <translation>Salle où tombe le héros</translation>
    </message>
    <message>
        <source>Room {number} of {rooms}</source>
        <translation>Salle {number} sur {rooms}</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Round the wheel: {sum}</source>
        <translation>Un tour de roue&#xa0;: {sum}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation>Exemple</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln file(s).</source>
        <translation>
            <numerusform>%Ln fichier enregistré.</numerusform>
            <numerusform>%Ln fichiers enregistrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>See the ending</source>
        <translation>Voir la fin</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Seed {seed}</source>
        <translation>Graine {seed}</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Régler</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Plus courtes</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Some monsters give you experience (XP). Each XP blocks 1 HP of every later blow.</source>
        <translation>Certains monstres donnent de l’expérience (XP). Chaque XP pare 1 PV des coups suivants.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Staff</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Staff only</source>
        <translation>Réservé à l’équipe</translation>
    </message>
    <message>
        <source>Staff: choose a PIN</source>
        <translation>Équipe&#xa0;: choisir un code PIN</translation>
    </message>
    <message>
        <source>Staff: save</source>
        <translation>Équipe&#xa0;: exporter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Start the kiosk at login</source>
        <translation>Lancer la borne à la connexion</translation>
    </message>
    <message>
        <source>Still standing</source>
        <translation>Encore debout</translation>
    </message>
    <message>
        <source>Still there?</source>
        <translation>Toujours là&#xa0;?</translation>
    </message>
    <message>
        <source>Suggested words</source>
        <translation>Mots proposés</translation>
    </message>
    <message>
        <source>Sum of three dice</source>
        <translation>Somme de trois dés</translation>
    </message>
    <message>
        <source>Sums</source>
        <translation>Sommes</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Tables (CSV)</source>
        <translation>Tableaux (CSV)</translation>
    </message>
    <message>
        <source>Take a letter</source>
        <translation>Prendre une lettre</translation>
    </message>
    <message>
        <source>That PIN is wrong.</source>
        <translation>Ce code PIN est incorrect.</translation>
    </message>
    <message numerus="yes">
        <source>That is too long: at most %Ln character(s).</source>
        <translation>
            <numerusform>Trop long&#xa0;: %Ln caractère au plus.</numerusform>
            <numerusform>Trop long&#xa0;: %Ln caractères au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>That would spell something rude. Try another key.</source>
        <translation>Cela donnerait un gros mot. Essaie une autre clé.</translation>
    </message>
    <message>
        <source>The Computer loses. You win!</source>
        <translation>La Machine perd. Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>The Computer’s letters</source>
        <translation>Lettres de la Machine</translation>
    </message>
    <message>
        <source>The PIN could not be read. To set it, run:
icumulus staff set-pin</source>
        <translation>Le code PIN est illisible. Pour le définir&#xa0;:
icumulus staff set-pin</translation>
    </message>
    <message>
        <source>The cloud people are made up, but the cipher is real. Giovan Battista Bellaso described it in 1553. It was later named after Blaise de Vigenère.</source>
        <translation>Le peuple des nuages est inventé, mais le chiffre est bien réel. Giovan Battista Bellaso l’a décrit en 1553. Il a pris plus tard le nom de Blaise de Vigenère.</translation>
    </message>
    <message>
        <source>The data folder can’t be written to. Nothing is saved.</source>
        <translation>Dossier en lecture seule. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The disk is full. Nothing is saved.</source>
        <translation>Le disque est plein. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The hidden message</source>
        <translation>Le message caché</translation>
    </message>
    <message>
        <source>The key can’t be longer than the word.</source>
        <translation>La clé ne peut pas être plus longue que le mot.</translation>
    </message>
    <message>
        <source>The key needs at least one letter.</source>
        <translation>La clé doit avoir au moins une lettre.</translation>
    </message>
    <message>
        <source>The key repeats until it is as long as the word.</source>
        <translation>La clé se répète jusqu’à être aussi longue que le mot.</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>La légende</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La liste est vide.</translation>
    </message>
    <message>
        <source>The loser’s word becomes a secret code.</source>
        <translation>Le mot du perdant devient un code secret.</translation>
    </message>
    <message>
        <source>The most played set-ups</source>
        <translation>Les réglages les plus joués</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Les chiffres</translation>
    </message>
    <message>
        <source>The result is {text}.</source>
        <translation>Le résultat est {text}.</translation>
    </message>
    <message>
        <source>The same key turns the code back into words.</source>
        <translation>La même clé retransforme le code en mots.</translation>
    </message>
    <message>
        <source>The store is from a newer version. Nothing is saved.</source>
        <translation>Base d’une version plus récente. Rien n’est enregistré.</translation>
    </message>
    <message>
        <source>The system refused: {cause}</source>
        <translation>Le système a refusé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>The temple wins</source>
        <translation>Le temple l’emporte</translation>
    </message>
    <message>
        <source>The two were different. Start again.</source>
        <translation>Les deux codes diffèrent. Recommencez.</translation>
    </message>
    <message>
        <source>The word needs 1 to 7 letters.</source>
        <translation>Le mot doit avoir de 1 à 7 lettres.</translation>
    </message>
    <message>
        <source>They say that the iCumulus lived on the clouds and rode horses made of wind.

On still nights they threw bone dice for letters. The loser’s word was hidden in a cipher, so that no storm could read it.

The bravest walked through the sky temple, where a monster or a treasure might wait behind any door.</source>
        <translation>On raconte que les iCumulus vivaient sur les nuages et montaient des chevaux de vent.

Par les nuits calmes, ils jouaient des lettres aux dés. Le mot du perdant était chiffré, pour qu’aucun orage ne le lise.

Les plus braves traversaient le temple du ciel, où chaque porte pouvait cacher un monstre ou un trésor.</translation>
    </message>
    <message>
        <source>Three pebbles always tie. Change one of them.</source>
        <translation>Trois galets font toujours égalité. Changes-en un.</translation>
    </message>
    <message>
        <source>Throw the dice. Don’t spell the word!</source>
        <translation>Lance les dés. Ne forme pas le mot&#xa0;!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Temps passé</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %Ln second(s).</source>
        <translation>
            <numerusform>Trop d’erreurs. Patientez %Ln seconde.</numerusform>
            <numerusform>Trop d’erreurs. Patientez %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Transcript (text)</source>
        <translation>Transcription (texte)</translation>
    </message>
    <message>
        <source>Type 2 to 8 letters, or pick a name.</source>
        <translation>Écris de 2 à 8 lettres, ou choisis un nom.</translation>
    </message>
    <message>
        <source>Type the secret code</source>
        <translation>Écris le code secret</translation>
    </message>
    <message>
        <source>Use only the digits 0 to 9.</source>
        <translation>Utilise seulement les chiffres de 0 à 9.</translation>
    </message>
    <message>
        <source>Use only the letters A to Z, without accents.</source>
        <translation>Utilise seulement les lettres de A à Z, sans accents.</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Visites</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Welcome text</source>
        <translation>Texte d’accueil</translation>
    </message>
    <message>
        <source>What is true</source>
        <translation>Ce qui est vrai</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Comment t’appelles-tu&#xa0;?</translation>
    </message>
    <message>
        <source>What waits behind the door?</source>
        <translation>Qu’y a-t-il derrière la porte&#xa0;?</translation>
    </message>
    <message>
        <source>Where do heroes fall?</source>
        <translation>Où tombent les héros&#xa0;?</translation>
    </message>
    <message>
        <source>Which sums come up?</source>
        <translation>Quelles sommes sortent&#xa0;?</translation>
    </message>
    <message>
        <source>Which word shall we play for?</source>
        <translation>Avec quel mot jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Who gets through?</source>
        <translation>Qui arrive au bout&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever holds the whole word loses. Then the word becomes a secret code.</source>
        <translation>Qui a tout le mot a perdu. Le mot devient alors un code secret.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>With real seeds {real} get through; with ideal luck, {ideal}.</source>
        <translation>Avec les graines réelles, {real} arrivent au bout&#xa0;; avec un hasard idéal, {ideal}.</translation>
    </message>
    <message>
        <source>With {letters}: about {rounds}, {time}.</source>
        <translation>Avec {letters}&#xa0;: environ {rounds}, {time}.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Write your message</source>
        <translation>Écris ton message</translation>
    </message>
    <message>
        <source>XP</source>
        <translation>XP</translation>
    </message>
    <message>
        <source>XP blocks {points}</source>
        <translation>L’XP pare {points}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>You hold {count}</source>
        <translation>Tu en as {count}</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Tu perds</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
    <message>
        <source>You start with 50 hit points (HP). Get through every room before they run out.</source>
        <translation>Tu pars avec 50 points de vie (PV). Traverse toutes les salles sans les épuiser.</translation>
    </message>
    <message>
        <source>You take a letter in {take} of rounds, and in {give} you may give one back.</source>
        <translation>Tu prends une lettre dans {take} des manches, et dans {give} tu peux en rendre une.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Tu gagnes</translation>
    </message>
    <message>
        <source>You, the Computer and the Mediator each throw three dice and add them up.</source>
        <translation>Toi, la Machine et l’Arbitre lancez chacun trois dés et faites la somme.</translation>
    </message>
    <message>
        <source>Your chance to win: {chance}</source>
        <translation>Chances de gagner&#xa0;: {chance}</translation>
    </message>
    <message>
        <source>Your letters</source>
        <translation>Tes lettres</translation>
    </message>
    <message>
        <source>Your secret code</source>
        <translation>Ton code secret</translation>
    </message>
    <message>
        <source>a few seconds</source>
        <translation>quelques secondes</translation>
    </message>
    <message numerus="yes">
        <source>comeback from %Ln behind</source>
        <translation>
            <numerusform>remontée de %Ln lettre</numerusform>
            <numerusform>remontée de %Ln lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>gave back {letter}</source>
        <translation>a rendu {letter}</translation>
    </message>
    <message>
        <source>half a minute</source>
        <translation>une demi-minute</translation>
    </message>
    <message>
        <source>lowest {lowest} HP, last {last} HP</source>
        <translation>au plus bas {lowest} PV, à la fin {last} PV</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>no letters</source>
        <translation>aucune lettre</translation>
    </message>
    <message>
        <source>over {value}%</source>
        <translation>plus de {value}&#xa0;%</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>took {letter}</source>
        <translation>a pris {letter}</translation>
    </message>
    <message>
        <source>under {value}%</source>
        <translation>moins de {value}&#xa0;%</translation>
    </message>
    <message>
        <source>{letter} came and went</source>
        <translation>{letter} pris puis rendu</translation>
    </message>
    <message>
        <source>{name} loses this time</source>
        <translation>{name} perd cette fois</translation>
    </message>
    <message>
        <source>{name}: less</source>
        <translation>{name}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}&#xa0;: plus</translation>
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
        <translation>Écart</translation>
    </message>
    <message>
        <source>The first {exact} rooms show that {chance} get through {rooms}.</source>
        <translation>Les {exact} premières salles le montrent&#xa0;: {chance} traversent les {rooms}.</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>L’écart</translation>
    </message>
    <message>
        <source>at most {value}%</source>
        <translation>{value}&#xa0;% au plus</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>The numbers, for visitors</source>
        <translation>Les chiffres, pour les visiteurs</translation>
    </message>
    <message>
        <source>No PIN yet, so anyone can open this. Choose one under Kiosk.</source>
        <translation>Pas encore de code&#xa0;: tout le monde peut entrer. Choisis-en un sous Borne.</translation>
    </message>
    <message>
        <source>Which key was used?</source>
        <translation>Quelle clé a servi&#xa0;?</translation>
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
